#include "config.h"

#include "view/flood/learn/ht-lesson-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/colors/ht-words.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/coach/ht-insight-text.h"
#include "view/ht-sentence.h"
#include "view/par/ht-par-text.h"

static const struct
{
  const char *task;
  const char *help;   /* before the first move */
  const char *effect; /* after it */
} words[HT_N_TOPICS] = {
  [HT_TOPIC_FLOOD] = { N_ ("Make the board one color"),
                       N_ ("The flood starts at the drop. Pick the color of the marked cells next to it."),
                       N_ ("The flood took that color, and grew. Now pick another that touches it.") },
  [HT_TOPIC_REACH] = { N_ ("Get next to the marked cells"),
                       N_ ("The biggest gain is not the best move here. Which color opens the way?"),
                       N_ ("You took fewer cells, but now touch many more.") },
  [HT_TOPIC_WAIT] = { N_ ("Do not take the marked cells yet"),
                      N_ ("Only some of them touch the flood. Play another color first, to reach the rest."),
                      N_ ("Now one move takes them all.") },
  [HT_TOPIC_FINISH] = { N_ ("Take the marked cells first"),
                        N_ ("They are the last of their color, so waiting cannot gain more."),
                        N_ ("That color is gone for good.") },
  [HT_TOPIC_FAR] = { N_ ("Head for the marked cells"),
                     N_ ("They are the most moves away, so they must not wait. The near ones will fall on the way."),
                     N_ ("They are one move nearer. Keep going.") },
  [HT_TOPIC_REVIEW] = { N_ ("Find the costly move"),
                        N_ ("This game took one move too many. In the row of its moves, select the one marked +1.") },
};

char *
ht_topic_text_place (HtTopic topic)
{
  return g_strdup_printf (_ ("Lesson %u of %u"), topic + 1, (guint) HT_N_TOPICS);
}

static guint
count_played (HtLesson *lesson)
{
  return ht_par_model_get_attempt (ht_lesson_get_model (lesson))->game->played;
}

static char *
dup_task (HtLesson *lesson)
{
  const HtLessonStep *step = ht_lesson_get_step (lesson);
  guint played = count_played (lesson);
  guint to_go = ht_par_model_get_attempt (ht_lesson_get_model (lesson))->par->moves->len - played;

  if (played == 0)
    return g_strdup (step->spots != NULL ? gettext (words[step->topic].task)
                                         : _ ("Now without marks"));
  if (step->insight == NULL)
    return ht_par_text_finish (to_go, TRUE);
  return g_strdup_printf (ngettext ("Good. %u move to go", "Good. %u moves to go", to_go), to_go);
}

char *
ht_lesson_text_title (HtLesson *lesson)
{
  const HtLessonStep *step = ht_lesson_get_step (lesson);

  if (step->stage == HT_LESSON_READING && step->insight != NULL)
    return g_strdup_printf (_ ("Move %u was a best move"),
                            ht_review_get_step (HT_REVIEW (ht_lesson_get_review (lesson))) + 1);
  if (step->stage == HT_LESSON_READING)
    return g_strdup (gettext (words[step->topic].task));
  if (step->stage == HT_LESSON_PLAYING)
    return dup_task (lesson);
  if (step->stage != HT_LESSON_SOLVED)
    return ht_insight_text_fault (step->insight);
  return step->index + 1 < step->count ? ht_words_flooded (count_played (lesson))
                                       : g_strdup (_ ("Lesson complete"));
}

static const char *
get_moral (HtTopic topic)
{
  if (topic == HT_TOPIC_FLOOD)
    return _ ("Pick colors that touch the flood, and use as few moves as you can.");
  return topic == HT_TOPIC_REVIEW ? _ ("Any game that has ended can be reviewed like this.")
                                  : ht_habit_text_cure (ht_topic_get_mistake (topic));
}

static char *
dup_help (HtLesson *lesson)
{
  const HtLessonStep *step = ht_lesson_get_step (lesson);

  if (step->spots != NULL)
    return g_strdup (
        gettext (count_played (lesson) == 0 ? words[step->topic].help : words[step->topic].effect));
  /* Of the move that was just made, which the present tense would turn into advice. */
  if (step->insight != NULL)
    return g_strdup (step->insight->equals != 0 ? _ ("That was one of the best moves.")
                                                : _ ("That was the only best move."));
  return g_strdup (count_played (lesson) == 0
                       ? get_moral (step->topic)
                       : _ ("Choose the color that finishes soonest. There may be more than one."));
}

/* The facts of a move that came too early name no other color. */
static char *
dup_way_out (const HtMoveInsight *insight)
{
  g_autofree char *name = ht_color_dup_word (insight->mistake.better[0]);

  if (insight->mistake.kind != HT_MISTAKE_TOO_EARLY)
    return NULL;
  /* Translators: %s is a color. */
  return ht_sentence_printf (_ ("Play %s first."), name);
}

char *
ht_lesson_text_detail (HtLesson *lesson)
{
  const HtLessonStep *step = ht_lesson_get_step (lesson);

  switch (step->stage)
    {
    case HT_LESSON_READING:
      return g_strdup (gettext (words[step->topic].help));
    case HT_LESSON_FOUND:
      return ht_insight_text_facts (step->insight, FALSE);
    case HT_LESSON_PLAYING:
      return dup_help (lesson);
    case HT_LESSON_WRONG:
      return ht_sentences_join (ht_insight_text_facts (step->insight, FALSE),
                                dup_way_out (step->insight));
    case HT_LESSON_SOLVED:
      break;
    }
  return g_strdup (get_moral (step->topic));
}
