#include "config.h"

#include "view/flood/coach/ht-flood-advice-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/coach/ht-insight-text.h"
#include "view/ht-sentence.h"
#include "view/par/ht-par-text.h"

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
ht_advice_text_title (const HtAdvice *advice, const HtMoveInsight *insight)
{
  g_autofree char *name = NULL;

  if (advice->kind == HT_ADVICE_COSTLY_MOVE)
    return insight->certain ? ht_insight_text_fault (insight)
                            : g_strdup (_ ("That may have cost a move"));
  if (advice->kind != HT_ADVICE_ONLY_BEST)
    return ht_par_text_advice (advice);

  name = ht_color_dup_word (insight->color);
  /* Translators: %s is a color. */
  return ht_sentence_printf (_ ("%s was the only best move"), name);
}

char *
ht_advice_text_detail (const HtAdvice *advice, const HtMoveInsight *insight)
{

  if (advice->kind == HT_ADVICE_ONLY_BEST)
    return g_strdup ("");
  if (advice->kind == HT_ADVICE_COSTLY_MOVE)
    return ht_insight_text_facts (insight, FALSE);
  if (advice->kind == HT_ADVICE_OUT_OF_REACH && insight != NULL)
    return dup_explanation (insight);
  return advice->over_limit ? ht_par_text_shortfall (advice) : ht_insight_text_merits (insight);
}

char *
ht_review_text_title (HtFloodReview *review)
{
  guint step = ht_review_get_step (HT_REVIEW (review));
  const HtMoveInsight *insight = ht_flood_review_get_insight (review);
  g_autofree char *fault = NULL;

  if (ht_flood_review_is_withholding (review))
    return ht_par_text_grade (step, HT_COST_PROVEN, TRUE);
  if (insight == NULL)
    return ht_par_text_grade (step, HT_COST_PENDING, FALSE);
  if (insight->cost == HT_COST_NONE || !insight->certain)
    return ht_par_text_grade (step, insight->cost, insight->certain);

  fault = ht_insight_text_fault (insight);
  /* Translators: %s is a heading such as "Purple came too early". */
  return g_strdup_printf (_ ("Move %u: %s"), step + 1, fault);
}

char *
ht_review_text_detail (HtFloodReview *review)
{
  const HtMoveInsight *insight = ht_flood_review_get_insight (review);

  if (ht_flood_review_is_withholding (review))
    return ht_sentences_join (ht_par_text_consequence (HT_PAR_REVIEW (review)),
                              g_strdup (_ ("Can you find a better color?")));
  if (insight == NULL)
    return g_strdup (_ ("Analyzing…"));
  if (insight->cost == HT_COST_NONE)
    return ht_insight_text_merits (insight);
  return ht_sentences_join (ht_insight_text_facts (insight, FALSE),
                            insight->certain ? ht_par_text_consequence (HT_PAR_REVIEW (review))
                                             : NULL);
}

char *
ht_review_text_summary (HtFloodReview *review)
{
  if (ht_par_review_is_certain (HT_PAR_REVIEW (review)))
    return ht_habit_text_summary (ht_flood_review_get_tally (review));
  return ht_par_text_doubt (HT_PAR_REVIEW (review));
}

/* Past the question, and not after a wrong guess. */
static char *
dup_onward_title (const HtPracticeRound *round)
{
  guint n = round->to_go;

  if (n == 0)
    return ht_words_flooded (round->step + round->n_made);
  if (round->stage != HT_PRACTICE_RIGHT)
    return ht_par_text_finish (n, TRUE);
  return g_strdup_printf (ngettext ("Good. %u move to go", "Good. %u moves to go", n), n);
}

static char *
dup_onward_detail (const HtPracticeRound *round)
{
  g_autofree char *name =
      ht_color_dup_word (round->to_go == 0 ? round->played : round->fill->color);

  if (round->to_go == 0)
    /* Translators: %s is a color, and the numbers are those of a move and of all moves. */
    return ht_sentence_printf (_ ("With %s as move %u, you could finish in %u at best."), name,
                               round->step + 1, round->step + round->n_made + 1);
  /* Translators: %s is a color. */
  return ht_sentence_printf (round->insight->only_one ? _ ("%s was the only best move.")
                                                      : _ ("%s was a best move."),
                             name);
}

char *
ht_practice_text_title (const HtPracticeRound *round)
{
  g_autofree char *name = NULL;

  if (round->n_made > 0 && round->stage != HT_PRACTICE_WRONG)
    return dup_onward_title (round);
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
  return round->n_made > 0 ? dup_onward_detail (round) : dup_explanation (round->insight);
}
