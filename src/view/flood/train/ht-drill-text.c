#include "config.h"

#include "view/flood/train/ht-drill-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/flood/coach/ht-insight-text.h"
#include "view/ht-sentence.h"
#include "view/par/ht-par-text.h"

char *
ht_drill_text_rating (guint rating)
{
  g_autofree char *figure = g_strdup_printf ("%'u", rating);

  /* Translators: how strong the player is, as in chess. %s is a number such as 1,252. */
  return g_strdup_printf (_ ("Rating %s"), figure);
}

char *
ht_drill_text_task (const HtDrillStep *step)
{
  if (step->stage == HT_DRILL_SOLVED && step->outcome == HT_TRY_SOLVED)
    return g_strdup (C_ ("puzzle", "Solved"));
  if (step->stage == HT_DRILL_SOLVED)
    return g_strdup (step->outcome == HT_TRY_HELPED ? _ ("Solved with help")
                                                    : _ ("Solved in the end"));
  return step->n_asked == step->exercise->par ? ht_par_text_finish (step->n_asked, TRUE)
                                              : g_strdup (_ ("Find a best move"));
}

char *
ht_drill_text_aside (const HtDrillStep *step)
{
  if (step->stage == HT_DRILL_SOLVED && step->streak > 1)
    /* Translators: puzzles that were solved one after another. */
    return g_strdup_printf (ngettext ("%u in a row", "%u in a row", step->streak), step->streak);
  return step->n_asked > 1 ? ht_words_moves (step->played, step->n_asked) : g_strdup ("");
}

/* Why the move that takes the most cells would have been wrong. */
static char *
dup_trap (const HtMoveInsight *obvious)
{
  g_autofree char *name = ht_color_dup_word (obvious->color);

  switch (obvious->mistake.kind)
    {
    case HT_MISTAKE_UNFINISHED:
      /* Translators: %s is a color, which the player did well not to begin with. */
      return ht_sentence_printf (_ ("%s was tempting, but you finished a color first."), name);
    case HT_MISTAKE_TOO_EARLY:
      /* Translators: %s is a color, which the player did well not to begin with. */
      return ht_sentence_printf (_ ("%s was tempting, but gains more by waiting."), name);
    case HT_MISTAKE_FARTHEST:
      /* Translators: %s is a color, which the player did well not to begin with. */
      return ht_sentence_printf (_ ("%s was tempting, but you headed for the farthest cells."),
                                 name);
    case HT_MISTAKE_SMALL_REACH:
      /* Translators: %s is a color, which the player did well not to begin with. */
      return ht_sentence_printf (_ ("%s was tempting, but you brought more within reach."), name);
    default:
      /* Translators: %s is a color, which the player did well not to begin with. */
      return ht_sentence_printf (_ ("%s was tempting, but would have cost a move."), name);
    }
}

static const char *
get_fate (const HtDrillStep *step)
{
  if (step->outcome != HT_TRY_SOLVED)
    return _ ("This one will come back.");
  return step->n_solved < HT_SOLVES_TO_RETIRE
             ? _ ("It will come back once more.")
             : _ ("That was the second time. It will not come back.");
}

static char *
dup_hint (const HtMoveInsight *insight)
{
  g_autofree char *title = ht_par_text_advice (&(HtAdvice){ .kind = HT_ADVICE_HINT,
                                                            .move.color = insight->color,
                                                            .moves_to_go = insight->to_go,
                                                            .certain = TRUE });

  return ht_sentences_join (g_strdup_printf (C_ ("sentence", "%s."), title),
                            ht_insight_text_merits (insight));
}

char *
ht_drill_text_note (HtDrill *drill)
{
  const HtDrillStep *step = ht_drill_get_step (drill);

  if (step->is_hint)
    return dup_hint (step->insight);
  if (step->stage == HT_DRILL_SOLVED)
    return step->obvious != NULL && step->outcome == HT_TRY_SOLVED ? dup_trap (step->obvious)
                                                                   : g_strdup (get_fate (step));
  if (step->is_settled)
    return g_strdup (step->is_revisit ? get_fate (step) : _ ("This attempt is not rated."));
  if (step->is_revisit)
    return g_strdup (_ ("You have met this board before. It is turned, and has other colors."));
  if (ht_training_get_history (ht_drill_get_training (drill))->len == 0 && step->played == 0)
    return g_strdup_printf (
        ngettext ("Make the board one color in %u move. One wrong move ends the attempt.",
                  "Make the board one color in %u moves. One wrong move ends the attempt.",
                  step->n_asked),
        step->n_asked);
  /* Translators: the number is the rating of a puzzle. */
  return g_strdup_printf (_ ("Puzzle rated %'u by a model, not by people."),
                          step->exercise->rating);
}

char *
ht_drill_text_change (const HtDrillStep *step)
{
  /* The isolate keeps the sign before the number in a text that runs from right to left. */
  return step->change != 0 ? g_strdup_printf ("\u2066%s%d\u2069", step->change > 0 ? "+" : "−",
                                              ABS (step->change))
                           : g_strdup ("");
}

char *
ht_drill_text_cost (HtDrill *drill)
{
  const HtDrillStep *step = ht_drill_get_step (drill);
  g_autofree char *rating =
      ht_drill_text_rating (ht_training_get_rating (ht_drill_get_training (drill)));
  g_autofree char *change = ht_drill_text_change (step);
  const guint par = step->exercise->par;
  g_autofree char *standing =
      *change != '\0' ? g_strdup_printf ("%s (%s)", rating, change) : g_strdup (rating);
  g_autofree char *cost = g_strdup (step->is_revisit ? get_fate (step) : standing);
  g_autofree char *excess =
      /* Translators: what a puzzle takes after a wrong move, and what was asked for. */
      g_strdup_printf (ngettext ("%u move in all, not %u", "%u moves in all, not %u", par + 1),
                       par + 1, par);

  return step->stage == HT_DRILL_WRONG ? g_strjoin (" · ", excess, cost, NULL)
                                       : g_steal_pointer (&cost);
}

char *
ht_drill_text_due (guint n)
{
  /* Translators: the number counts mistakes that are due to be tried again. */
  return g_strdup_printf (ngettext ("%'u to revisit", "%'u to revisit", n), n);
}

char *
ht_drill_text_subtitle (HtDrill *drill)
{
  const HtStretch stretch = ht_drill_get_stretch (drill);
  const guint n_due = ht_drill_get_step (drill)->is_revisit
                          ? ht_training_count_due (ht_drill_get_training (drill))
                          : 0;

  if (n_due > 0)
    return ht_drill_text_due (n_due);
  if (stretch == HT_STRETCH_NORMAL)
    return NULL;
  return g_strdup (stretch == HT_STRETCH_EASIER ? C_ ("difficulty", "Easier")
                                                : C_ ("difficulty", "Harder"));
}

char *
ht_drill_text_rest (HtTraining *training)
{
  const GTimeSpan rest = ht_training_get_rest (training);
  const guint hours = (rest + G_TIME_SPAN_HOUR - 1) / G_TIME_SPAN_HOUR;
  const guint days = (hours + 23) / 24;

  if (rest == 0)
    return g_strdup (
        _ ("Costly moves from your games, and puzzles that you miss, come back here."));
  if (hours < 24)
    return g_strdup_printf (
        /* Translators: "the next" is a mistake that comes back. */
        ngettext ("The next is due in %u hour.", "The next is due in %u hours.", hours), hours);
  return g_strdup_printf (
      /* Translators: "the next" is a mistake that comes back. */
      ngettext ("The next is due in %u day.", "The next is due in %u days.", days), days);
}
