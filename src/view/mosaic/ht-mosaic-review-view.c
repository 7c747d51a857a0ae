#include "config.h"

#include "view/mosaic/ht-mosaic-review-view.h"

#include <glib/gi18n.h>

#include "rules/colors/ht-regions.h"
#include "view/ht-sentence.h"
#include "view/mosaic/ht-mosaic-text.h"
#include "view/par/ht-par-text.h"

static void
mark_move (HtFloodView *picture, HtParReview *review, HtMove move)
{
  g_object_set (picture, "position", ht_par_review_get_position (review), "aim", (guint) move.cell,
                "preview", (guint) move.color, NULL);
}

/* For a move whose cost is known. Returns whether that is proven. */
static gboolean
compare (HtComparison *comparison, HtParReview *review, guint step, const char *caption)
{
  HtAnalysis *analysis = ht_par_review_get_analysis (review);
  const HtSolution *best = ht_analysis_get_solution (analysis, step);
  const HtSolution *rest = ht_analysis_get_solution (analysis, step + 1);
  gboolean certain = ht_solution_is_proven (best) && ht_solution_is_proven (rest);
  const gboolean is_same_color =
      best->moves->data[0] == ht_par_game_get_move (ht_par_review_get_line (review), step).color;
  g_autofree char *better = is_same_color && certain
                                /* Translators: the caption of a picture. The color was right. */
                                ? g_strdup (_ ("Better: another region"))
                                : ht_par_text_better (best->moves->data, 1, certain);

  ht_comparison_show_side (comparison, HT_SIDE_PLAYED, caption, rest->moves->len + 1, certain);
  mark_move (
      ht_comparison_show_side (comparison, HT_SIDE_BETTER, better, best->moves->len, certain),
      review, ht_solution_get_move (best, 0));
  ht_comparison_set_has_better (comparison, ht_analysis_count_loss (analysis, step) > 0);
  return certain;
}

static char *
dup_title (HtParReview *review, guint step, gboolean certain)
{
  guint loss = ht_analysis_count_loss (ht_par_review_get_analysis (review), step);

  if (!certain || loss < 2)
    return ht_par_text_grade (step, ht_par_review_get_cost (review, step), certain);
  return g_strdup_printf (ngettext ("Move %u cost %u move", "Move %u cost %u moves", loss),
                          step + 1, loss);
}

static char *
dup_detail (HtParReview *review, guint step, HtMove played)
{
  const HtBoard *position = ht_par_review_get_position (review);
  g_autofree guint16 *regions = ht_regions_label (position, NULL);
  HtMove better;

  if (ht_par_review_get_cost (review, step) < HT_COST_POSSIBLE)
    return ht_mosaic_text_marks (position, played);

  better = ht_solution_get_move (
      ht_analysis_get_solution (ht_par_review_get_analysis (review), step), 0);
  return ht_sentences_join (ht_par_text_consequence (review),
                            g_strdup (regions[better.cell] == regions[played.cell]
                                          ? _ ("The region was right, but not the color.")
                                          : _ ("The better move is on another region.")));
}

/* The move that comes next is marked, since a color alone does not say where it goes. */
static void
show_solution (HtReviewView *view, const HtParGame *line, guint step)
{
  HtParReview *review = ht_review_view_get_review (view);
  g_autofree char *title = ht_par_text_step (step, line->played);
  g_autofree char *detail = NULL;

  if (step < line->played)
    {
      g_object_set (ht_comparison_get_view (ht_review_view_get_comparison (view)), "aim",
                    (guint) ht_par_game_get_move (line, step).cell, "preview",
                    (guint) line->moves->data[step], NULL);
      detail = ht_mosaic_text_marks (ht_par_review_get_position (review),
                                     ht_par_game_get_move (line, step));
    }
  ht_review_view_explain (view, title, detail != NULL ? detail : "", FALSE);
}

static void
show_move (HtReviewView *view)
{
  HtParReview *review = ht_review_view_get_review (view);
  HtComparison *comparison = ht_review_view_get_comparison (view);
  const HtParGame *line = ht_par_review_get_line (review);
  guint step = ht_review_get_step (HT_REVIEW (review));
  g_autofree char *caption = NULL;
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;
  g_autofree char *doubt = NULL;
  gboolean certain;
  HtMove played;

  if (ht_par_review_get_mode (review) == HT_REVIEW_SOLUTION)
    show_solution (view, line, step);
  if (ht_par_review_get_mode (review) != HT_REVIEW_MOVES)
    return;

  played = ht_par_game_get_move (line, step);
  caption = ht_par_text_played (played.color);
  ht_comparison_show_position (comparison, line->board, ht_par_review_get_position (review), NULL,
                               caption);
  mark_move (ht_comparison_get_view (comparison), review, played);
  certain = ht_par_review_get_cost (review, step) != HT_COST_PENDING
            && compare (comparison, review, step, caption);

  title = dup_title (review, step, certain);
  detail = dup_detail (review, step, played);
  doubt = ht_par_text_doubt (review);
  ht_review_view_explain (view, title, detail, FALSE);
  ht_review_view_sum_up (view, *doubt != '\0' ? doubt : NULL, NULL, NULL);
}

void
ht_mosaic_review_view_follow (HtReviewView *view)
{
  g_signal_connect_object (ht_review_view_get_review (view), "notify", G_CALLBACK (show_move), view,
                           G_CONNECT_SWAPPED);
  ht_comparison_choose (ht_review_view_get_comparison (view), HT_SIDE_BETTER);
  show_move (view);
}
