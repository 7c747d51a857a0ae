#include "config.h"

#include "view/flood/ht-flood-advice-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"

/* NULL if there is none. */
static char *
dup_reason (HtReason reason, guint color)
{
  const char *name = ht_color_get_name (color);

  switch (reason)
    {
    case HT_REASON_FLOODS_BOARD:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s floods the board."), name);
    case HT_REASON_FINISHES_COLOR:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s takes the last cells of its color."), name);
    case HT_REASON_HEADS_FAR:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s heads for the farthest cells."), name);
    case HT_REASON_SETS_UP:
      /* Translators: %s is a color. */
      return g_strdup_printf (_ ("%s sets up a large next move."), name);
    case HT_REASON_NONE:
      break;
    }
  return NULL;
}

static char *
dup_alternative (HtReason reason, guint color, gboolean certain)
{
  g_autofree char *why = dup_reason (reason, color);
  g_autofree char *verdict = g_strdup_printf (
      /* Translators: %s is a color. */
      certain ? _ ("%s was better.") : _ ("%s looks better."), ht_color_get_name (color));

  return g_strjoin (" ", verdict, why, NULL);
}

char *
ht_advice_text_title (const HtAdvice *advice)
{
  const char *name = ht_color_get_name (advice->color);
  guint n = advice->moves_to_go;

  if (advice->kind == HT_ADVICE_OUT_OF_REACH)
    return g_strdup (_ ("The limit is out of reach"));
  if (advice->kind == HT_ADVICE_COSTLY_MOVE)
    return g_strdup (advice->certain ? _ ("That cost a move") : _ ("That may have cost a move"));
  if (advice->certain)
    /* Translators: %s is a color. */
    return g_strdup_printf (ngettext ("Try %s: %u move to go", "Try %s: %u moves to go", n), name,
                            n);
  return g_strdup_printf (
      /* Translators: %s is a color. */
      ngettext ("Try %s: at most %u move to go", "Try %s: at most %u moves to go", n), name, n);
}

char *
ht_advice_text_detail (const HtAdvice *advice)
{
  guint n = advice->moves_to_go;

  if (advice->kind == HT_ADVICE_COSTLY_MOVE)
    return dup_alternative (advice->reason, advice->color, advice->certain);
  if (advice->over_limit && advice->certain)
    return g_strdup_printf (
        ngettext ("Best play needs %u more move.", "Best play needs %u more moves.", n), n);
  if (advice->over_limit)
    return g_strdup (_ ("No way to finish within the limit was found."));
  if (advice->reason != HT_REASON_NONE)
    return dup_reason (advice->reason, advice->color);
  return g_strdup ("");
}

char *
ht_review_text_title (HtFloodReview *review)
{
  guint step = ht_flood_review_get_step (review);
  guint n_moves = ht_flood_review_get_line (review)->played;
  const HtSolution *best = ht_flood_review_get_best (review);
  HtCost cost = ht_flood_review_get_cost (review, step);

  if (ht_flood_review_get_mode (review) == HT_REVIEW_SOLUTION)
    return g_strdup_printf (_ ("Step %u of %u"), step, n_moves);
  if (best == NULL)
    return g_strdup_printf (_ ("Move %u"), step + 1);
  if (cost == HT_COST_ONE_MOVE)
    return g_strdup_printf (ht_flood_review_is_decisive (review)
                                ? _ ("Move %u put the limit out of reach")
                                : _ ("Move %u cost one move"),
                            step + 1);
  if (cost == HT_COST_POSSIBLE)
    return g_strdup_printf (_ ("Move %u may have cost a move"), step + 1);
  return g_strdup_printf (ht_solution_is_proven (best) ? _ ("Move %u was a best move")
                                                       : _ ("Move %u looks good"),
                          step + 1);
}

char *
ht_review_text_detail (HtFloodReview *review)
{
  const HtSolution *best = ht_flood_review_get_best (review);
  guint step = ht_flood_review_get_step (review);
  HtCost cost = ht_flood_review_get_cost (review, step);
  HtReason reason;

  if (ht_flood_review_get_mode (review) == HT_REVIEW_SOLUTION)
    return g_strdup (
        step > 0 ? ht_color_get_name (ht_flood_review_get_line (review)->moves->data[step - 1])
                 : "");
  if (best == NULL)
    return g_strdup (_ ("Analyzing…"));

  reason = ht_find_reason (ht_flood_review_get_position (review), best);
  if (cost != HT_COST_NONE)
    return dup_alternative (reason, best->moves->data[0], cost == HT_COST_ONE_MOVE);
  return reason != HT_REASON_NONE
             ? dup_reason (reason, best->moves->data[0])
             /* Translators: %s is a color. */
             : g_strdup_printf (_ ("You played %s."), ht_color_get_name (best->moves->data[0]));
}

char *
ht_review_text_summary (HtFloodReview *review)
{
  guint counts[HT_COST_ONE_MOVE + 1] = { 0 };
  guint n;

  g_return_val_if_fail (HT_IS_FLOOD_REVIEW (review), NULL);

  if (ht_flood_review_get_mode (review) == HT_REVIEW_SOLUTION)
    return g_strdup (_ ("Solution"));

  for (guint step = 0; step < ht_flood_review_get_line (review)->played; step++)
    counts[ht_flood_review_get_cost (review, step)]++;
  n = counts[HT_COST_ONE_MOVE] + counts[HT_COST_POSSIBLE];
  if (counts[HT_COST_PENDING] > 0)
    return g_strdup (_ ("Analyzing…"));
  if (counts[HT_COST_POSSIBLE] > 0)
    return g_strdup_printf (ngettext ("%u doubtful move", "%u doubtful moves", n), n);
  return n > 0 ? g_strdup_printf (ngettext ("%u costly move", "%u costly moves", n), n)
               : g_strdup (_ ("No costly move found"));
}
