#include "config.h"

#include "view/par/ht-overview-text.h"

#include <glib/gi18n.h>

static char *
dup_loss (HtParReview *review)
{
  HtAnalysis *analysis = ht_par_review_get_analysis (review);
  const HtSolution *rest;
  guint step;

  if (!ht_analysis_has_winnable (analysis))
    return g_strdup (_ ("No way to finish within the limit was found."));
  if (!ht_par_review_find_decisive (review, &step))
    return g_strdup (_ ("You ran out of moves."));

  rest = ht_analysis_get_solution (analysis, step + 1);
  if (rest != NULL && step + 1 + rest->lower_bound > ht_par_review_get_line (review)->limit)
    /* Translators: %u is the number of a move. */
    return g_strdup_printf (_ ("You ran out of moves, and the game was lost at move %u."),
                            step + 1);
  /* Translators: %u is the number of a move. */
  return g_strdup_printf (_ ("You ran out of moves, but could still have won at move %u."),
                          step + 1);
}

/* The first move that is not known to be a best one. */
static guint
find_first_doubt (HtParReview *review)
{
  guint step = 0;

  while (step + 1 < ht_par_review_get_line (review)->played
         && ht_par_review_get_cost (review, step) == HT_COST_NONE)
    step++;
  return step;
}

static char *
dup_finish (HtParReview *review)
{
  const HtSolution *best = ht_analysis_get_solution (ht_par_review_get_analysis (review), 0);
  guint played = ht_par_review_get_line (review)->played;
  guint over = played - MIN (best->moves->len, played);
  guint step = find_first_doubt (review);
  HtCost cost = ht_par_review_get_cost (review, step);

  if (played == best->lower_bound)
    return g_strdup (_ ("You made par, so every move was a best one."));
  if (over == 0)
    return g_strdup (_ ("You finished, and no shorter way is known."));
  if (!ht_solution_is_proven (best))
    return g_strdup_printf (ngettext ("You took %u move more than the best known.",
                                      "You took %u moves more than the best known.", over),
                            over);
  if (cost != HT_COST_PROVEN)
    return g_strdup_printf (
        ngettext ("You took %u move more than par.", "You took %u moves more than par.", over),
        over);
  return g_strdup_printf (
      /* Translators: the second %u is the number of a move. */
      ngettext ("You took %u move more than par, and first went astray at move %u.",
                "You took %u moves more than par, and first went astray at move %u.", over),
      over, step + 1);
}

char *
ht_overview_text (HtParReview *review)
{
  const HtParGame *line = ht_par_review_get_line (review);
  g_autoptr (HtBoard) end = ht_par_game_dup_position (line, line->played);

  return ht_board_is_uniform (end) ? dup_finish (review) : dup_loss (review);
}
