#include "config.h"

#include "view/flood/coach/ht-habit-text.h"

#include <glib/gi18n.h>

#include "view/flood/coach/ht-insight-text.h"
#include "view/ht-sentence.h"

static const struct
{
  const char *habit;
  const char *advice;
} words[HT_N_MISTAKE_KINDS] = {
  [HT_MISTAKE_NO_GAIN] = { N_ ("Most often, you played a color that gained nothing."),
                           N_ ("Choose only among the colors that touch the flood.") },
  [HT_MISTAKE_UNFINISHED] = { N_ ("Most often, you left a color unfinished."),
                              N_ ("When one move can take all that is left of a color, make it at once.") },
  [HT_MISTAKE_TOO_EARLY] = { N_ ("Most often, you played a color too early."),
                             N_ ("Before you take a color, see whether another move would bring more of it within reach.") },
  [HT_MISTAKE_FARTHEST] = { N_ ("Most often, you let the farthest cells wait."),
                            N_ ("Head for the farthest cells first, and the near ones will fall on the way.") },
  [HT_MISTAKE_SMALL_REACH] = { N_ ("Most often, you opened too little."),
                               N_ ("Prefer the move that leaves the flood touching the most new cells.") },
  [HT_MISTAKE_SMALL_GAIN] = { N_ ("Most often, you gained too little."),
                              N_ ("When nothing else decides, take the color that gains the most.") },
  [HT_MISTAKE_FEW_NEARER] = { N_ ("Most often, you made little headway."),
                              N_ ("Prefer the move that shortens the way to the largest part of the board.") },
  [HT_MISTAKE_FAR_COLORS] = { N_ ("Most often, you left colors far away."),
                              N_ ("Each color is needed until its farthest cell is taken, so head for several of those at once.") },
};

const char *
ht_habit_text_cure (HtMistakeKind kind)
{
  return kind != HT_MISTAKE_UNEXPLAINED ? gettext (words[kind].advice) : NULL;
}

char *
ht_habit_text_summary (const HtTally *tally)
{
  const char *habit = words[ht_habit_get_commonest (tally)].habit;

  return ht_sentences_join (
      g_strdup_printf (_ ("%u%% of your moves were best."), ht_habit_get_percent (tally)),
      habit != NULL ? g_strdup (gettext (habit)) : NULL);
}

char *
ht_habit_text_advice (HtRecords *records)
{
  HtTally sum;
  guint n = ht_records_sum_tallies (records, HT_HABIT_GAMES, &sum);
  const char *advice = ht_habit_text_cure (ht_habit_get_commonest (&sum));
  g_autofree char *games =
      n == 1 ? g_strdup (_ ("In the game that you reviewed"))
             : g_strdup_printf (
                 ngettext ("In the last %u reviewed game", "In the last %u reviewed games", n), n);
  g_autofree char *summary = ht_habit_text_summary (&sum);

  return n > 0 ? g_strjoin ("\n", games, summary, advice, NULL) : NULL;
}

const char *
ht_topic_text_title (HtTopic topic)
{
  static const char *const titles[HT_N_TOPICS] = {
    [HT_TOPIC_FLOOD] = NC_ ("lesson", "How to Flood"),
    [HT_TOPIC_REACH] = NC_ ("lesson", "Reach Before Size"),
    [HT_TOPIC_WAIT] = NC_ ("lesson", "Let a Color Wait"),
    [HT_TOPIC_FINISH] = NC_ ("lesson", "Finish a Color"),
    [HT_TOPIC_FAR] = NC_ ("lesson", "Go for the Far Cells"),
    [HT_TOPIC_REVIEW] = NC_ ("lesson", "Read a Review"),
  };

  return g_dpgettext2 (NULL, "lesson", titles[topic]);
}
