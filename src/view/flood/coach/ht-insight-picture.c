#include "view/flood/coach/ht-insight-picture.h"

#include "view/colors/ht-flood-reveal.h"
#include "view/flood/coach/ht-insight-text.h"
#include "view/par/ht-par-text.h"

static void
show_side (HtComparison *comparison,
           HtSide side,
           const HtBoard *puzzle,
           const HtMoveInsight *insight)
{
  g_autoptr (HtBoard) position = NULL;
  g_autoptr (GByteArray) spots = ht_highlights_picture (insight, side, &position);
  g_autofree char *name = side == HT_SIDE_PLAYED
                              ? ht_par_text_played (insight->color)
                              : ht_par_text_better (insight->mistake.better,
                                                    insight->mistake.n_better, insight->certain);
  HtFloodView *view = ht_comparison_show_side (
      comparison, side, name, side == HT_SIDE_PLAYED ? insight->to_go : insight->best_to_go,
      insight->certain);

  g_object_set (view, "puzzle", puzzle, "position", position, "spots", spots, "preview",
                HT_NO_COLOR, NULL);
  if (ht_comparison_get_zoom_controller (comparison) != NULL)
    ht_flood_reveal_spots (ht_comparison_get_zoom_controller (comparison), spots);
}

void
ht_insight_picture_show (HtComparison *comparison,
                         const HtBoard *puzzle,
                         const HtMoveInsight *insight)
{
  g_return_if_fail (HT_IS_COMPARISON (comparison) && insight != NULL);

  if (insight->cost != HT_COST_NONE)
    show_side (comparison, HT_SIDE_BETTER, puzzle, insight);
  /* Last, so that a zoomed view ends up at its cells, if it has any. */
  show_side (comparison, HT_SIDE_PLAYED, puzzle, insight);
  ht_comparison_name_dots (comparison, ht_insight_text_dots (insight));
  ht_comparison_set_has_better (comparison, insight->cost != HT_COST_NONE);
}
