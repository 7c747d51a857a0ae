#include "config.h"

#include "view/flood/coach/ht-flood-advice-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/coach/ht-insight-text.h"
#include "view/ht-sentence.h"

/* What was wrong as a sentence of its own, where the figures do not say it, and then the figures.
 */
static char *
dup_explanation (const HtMoveInsight *insight)
{
  g_autofree char *fault = ht_insight_text_fault (insight);
  gboolean plain = !insight->certain || insight->mistake.kind == HT_MISTAKE_UNEXPLAINED
                   || insight->mistake.kind == HT_MISTAKE_FARTHEST
                   || insight->mistake.kind == HT_MISTAKE_UNFINISHED;

  /* Translators: makes a sentence of a heading such as "Purple came too early". */
  return ht_sentences_join (plain ? NULL : g_strdup_printf (C_ ("sentence", "%s."), fault),
                            ht_insight_text_facts (insight, FALSE));
}

char *
ht_advice_text_title (const HtAdvice *advice)
{
  g_autofree char *name =
      advice->insight != NULL ? ht_color_dup_word (advice->insight->color) : NULL;
  guint n = advice->moves_to_go;

  if (advice->kind == HT_ADVICE_OUT_OF_REACH || advice->insight == NULL)
    return g_strdup (_ ("The limit is out of reach"));
  if (advice->kind == HT_ADVICE_COSTLY_MOVE)
    return advice->insight->certain ? ht_insight_text_fault (advice->insight)
                                    : g_strdup (_ ("That may have cost a move"));
  if (advice->kind == HT_ADVICE_ONLY_BEST)
    /* Translators: %s is a color. */
    return ht_sentence_printf (_ ("%s was the only best move"), name);
  if (advice->certain)
    /* Translators: %s is a color. */
    return ht_sentence_printf (ngettext ("Try %s: %u move to go", "Try %s: %u moves to go", n),
                               name, n);
  return ht_sentence_printf (
      /* Translators: %s is a color. */
      ngettext ("Try %s: at most %u move to go", "Try %s: at most %u moves to go", n), name, n);
}

char *
ht_advice_text_detail (const HtAdvice *advice)
{
  guint n = advice->moves_to_go;

  if (advice->kind == HT_ADVICE_ONLY_BEST)
    return g_strdup ("");
  if (advice->kind == HT_ADVICE_COSTLY_MOVE)
    return ht_insight_text_facts (advice->insight, FALSE);
  if (advice->kind == HT_ADVICE_OUT_OF_REACH && advice->insight != NULL)
    return dup_explanation (advice->insight);
  if (advice->over_limit && advice->certain)
    return g_strdup_printf (
        ngettext ("Best play needs %u more move.", "Best play needs %u more moves.", n), n);
  if (advice->over_limit)
    return g_strdup (_ ("No way to finish within the limit was found."));
  return ht_insight_text_merits (advice->insight);
}

char *
ht_review_text_title (HtFloodReview *review)
{
  guint step = ht_review_get_step (HT_REVIEW (review));
  const HtMoveInsight *insight = ht_flood_review_get_insight (review);
  g_autofree char *fault = NULL;

  if (ht_flood_review_get_mode (review) == HT_REVIEW_SOLUTION)
    return g_strdup_printf (_ ("Step %u of %u"), step, ht_flood_review_get_line (review)->played);
  if (ht_flood_review_is_withholding (review))
    return g_strdup_printf (_ ("Move %u cost a move"), step + 1);
  if (insight == NULL)
    return g_strdup_printf (_ ("Move %u"), step + 1);
  if (insight->cost == HT_COST_NONE)
    return g_strdup_printf (
        insight->certain ? _ ("Move %u was a best move") : _ ("Move %u looks good"), step + 1);
  if (!insight->certain)
    return g_strdup_printf (_ ("Move %u may have cost a move"), step + 1);

  fault = ht_insight_text_fault (insight);
  /* Translators: %s is a heading such as "Purple came too early". */
  return g_strdup_printf (_ ("Move %u: %s"), step + 1, fault);
}

static char *
dup_consequence (HtFloodReview *review)
{
  return ht_flood_review_is_decisive (review)
             ? g_strdup (_ ("This move put the limit out of reach."))
             : NULL;
}

char *
ht_review_text_detail (HtFloodReview *review)
{
  const HtMoveInsight *insight = ht_flood_review_get_insight (review);
  guint step = ht_review_get_step (HT_REVIEW (review));

  if (ht_flood_review_get_mode (review) == HT_REVIEW_SOLUTION)
    {
      g_autofree char *word =
          step > 0 ? ht_color_dup_word (ht_flood_review_get_line (review)->moves->data[step - 1])
                   : g_strdup ("");

      return ht_sentence_printf ("%s", word);
    }
  if (ht_flood_review_is_withholding (review))
    return ht_sentences_join (dup_consequence (review),
                              g_strdup (_ ("Can you find a better color?")));
  if (insight == NULL)
    return g_strdup (_ ("Analyzing…"));
  if (insight->cost == HT_COST_NONE)
    return ht_insight_text_merits (insight);
  return ht_sentences_join (ht_insight_text_facts (insight, FALSE),
                            insight->certain ? dup_consequence (review) : NULL);
}

char *
ht_review_text_count (HtFloodReview *review)
{
  const HtTally *tally = ht_flood_review_get_tally (review);
  guint n = tally != NULL ? ht_habit_get_n_mistakes (tally) : 0;

  if (tally == NULL)
    return g_strdup (_ ("Analyzing…"));
  if (n == 0)
    return g_strdup (_ ("No costly move found"));
  return g_strdup_printf (ht_flood_review_is_certain (review)
                              ? ngettext ("%u costly move", "%u costly moves", n)
                              : ngettext ("%u doubtful move", "%u doubtful moves", n),
                          n);
}

char *
ht_review_text_summary (HtFloodReview *review)
{
  if (ht_flood_review_is_certain (review))
    return ht_habit_text_summary (ht_flood_review_get_tally (review));
  return g_strdup (ht_flood_review_get_tally (review) != NULL
                       ? _ ("This board is too large to be sure of every move.")
                       : "");
}

char *
ht_practice_text_title (const HtPracticeRound *round)
{
  g_autofree char *name = NULL;

  if (round->stage == HT_PRACTICE_ASKED)
    return g_strdup_printf (_ ("Move %u: find a better color"), round->step + 1);
  if (round->stage == HT_PRACTICE_WRONG)
    return round->insight->certain ? ht_insight_text_fault (round->insight)
                                   : g_strdup (_ ("That may have cost a move"));

  name = ht_color_dup_word (round->insight->mistake.better[0]);
  /* Translators: %s is a color. */
  return ht_sentence_printf (round->stage == HT_PRACTICE_RIGHT ? _ ("Right: %s saves a move")
                                                               : _ ("%s saves a move"),
                             name);
}

char *
ht_practice_text_detail (const HtPracticeRound *round)
{
  if (round->stage == HT_PRACTICE_ASKED)
    return g_strdup (_ ("Choose the color that finishes soonest. There may be more than one."));
  if (round->stage == HT_PRACTICE_WRONG)
    return ht_sentences_join (ht_insight_text_facts (round->insight, TRUE),
                              g_strdup (_ ("Try again.")));
  return dup_explanation (round->insight);
}
