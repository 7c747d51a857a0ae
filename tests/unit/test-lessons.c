/* The lessons of Train. */

#include "support.h"

#include "model/flood/coach/ht-highlights.h"
#include "model/flood/learn/ht-lesson.h"
#include "store/ht-bundled-boards.h"
#include "teaching.h"

static const HtParGame *
get_game (HtLesson *lesson)
{
  return ht_par_model_get_attempt (ht_lesson_get_model (lesson))->game;
}

static void
find_the_costly_move (HtLesson *lesson)
{
  const HtLessonStep *step = ht_lesson_get_step (lesson);
  guint move = 0;

  ht_lesson_go_on (lesson);
  ht_lesson_select (lesson, 99);
  for (ht_lesson_select (lesson, 0); step->stage == HT_LESSON_READING;)
    {
      g_assert_cmpuint (++move, <, get_game (lesson)->played);
      ht_lesson_select (lesson, move);
    }
  g_assert_cmpuint (move, >, 0);
  g_assert_cmpint (step->insight->mistake.kind, !=, HT_MISTAKE_UNEXPLAINED);
  ht_lesson_go_on (lesson);
  g_assert_cmpuint (get_game (lesson)->played, ==, move);
}

/* Tries every wrong color, and then plays a right one. Returns a bit for each kind of mistake. */
static guint
try_all_colors (HtLesson *lesson)
{
  const HtLessonStep *step = ht_lesson_get_step (lesson);
  g_autoptr (HtBoard) position =
      ht_board_copy (ht_par_model_get_position (ht_lesson_get_model (lesson)));
  g_autoptr (HtSolution) solution = ht_solve (position, &(HtSolverLimits){ 0 });
  guint played = get_game (lesson)->played, kinds = 0;

  for (guint color = 0; color < position->n_colors; color++)
    {
      g_autoptr (HtBoard) after = ht_flood_replay (position, &(guint8){ color }, 1);
      g_autoptr (HtSolution) rest = ht_solve (after, &(HtSolverLimits){ 0 });

      if (!ht_flood_is_move (position, color) || rest->moves->len < solution->moves->len)
        continue;
      ht_lesson_play (lesson, color);
      g_assert_cmpint (step->stage, ==, HT_LESSON_WRONG);
      kinds |= 1U << step->insight->mistake.kind;
      ht_lesson_play (lesson, solution->moves->data[0]);
      g_assert_cmpuint (get_game (lesson)->played, ==, played);
      ht_lesson_go_on (lesson);
    }
  ht_lesson_play (lesson, solution->moves->data[0]);
  g_assert_cmpuint (get_game (lesson)->played, ==, played + 1);
  g_assert_false (kinds & 1U << HT_MISTAKE_UNEXPLAINED);
  return kinds;
}

/* What the words say of the marked cells, once the first move is made. */
static void
check_marks (HtTopic topic, const GByteArray *spots, const HtBoard *puzzle, const HtBoard *after)
{
  g_autofree guint *was = ht_flood_measure_distances (puzzle);
  g_autofree guint *now = ht_flood_measure_distances (after);
  guint n_marked = 0, n_in_reach = 0, farthest = 0;

  for (guint cell = 0; cell < spots->len; cell++)
    farthest = MAX (farthest, was[cell]);
  for (guint cell = 0; cell < spots->len; cell++)
    {
      if (spots->data[cell] != HT_SPOT_GOAL)
        continue;
      n_marked++;
      n_in_reach += was[cell] == 1;
      if (topic == HT_TOPIC_FAR)
        g_assert_true (was[cell] == farthest && now[cell] == farthest - 1);
      else
        g_assert_cmpuint (now[cell], ==, topic == HT_TOPIC_REACH || topic == HT_TOPIC_WAIT);
    }
  g_assert_cmpuint (n_marked, >, 1);
  g_assert_true (topic != HT_TOPIC_WAIT || (n_in_reach > 0 && n_in_reach < n_marked));
}

static void
test_insight (gconstpointer data)
{
  HtTopic topic = GPOINTER_TO_UINT (data);
  g_autoptr (GPtrArray) boards = ht_bundled_load_lesson (ht_topic_get_nick (topic));
  g_autoptr (HtLesson) lesson = ht_lesson_new (topic, boards);
  const HtLessonStep *step = ht_lesson_get_step (lesson);
  guint n_finished = 0;

  g_signal_connect_swapped (lesson, "finished", G_CALLBACK (count_call), &n_finished);
  for (guint index = 0; index < boards->len; index++, ht_lesson_go_on (lesson))
    {
      g_autoptr (GByteArray) spots = step->spots != NULL ? g_byte_array_ref (step->spots) : NULL;

      g_assert_cmpuint (count_teaching_faults (boards->pdata[index], topic), ==, 0);
      g_assert_true (step->index == index && n_finished == 0);
      g_assert_cmpint (spots != NULL, ==, topic != HT_TOPIC_REVIEW && index + 1 < boards->len);
      if (topic == HT_TOPIC_REVIEW)
        find_the_costly_move (lesson);
      else
        g_assert_true (try_all_colors (lesson) & 1U << ht_topic_get_mistake (topic));
      if (spots != NULL)
        check_marks (topic, spots, boards->pdata[index],
                     ht_par_model_get_position (ht_lesson_get_model (lesson)));
      g_assert_cmpuint (ht_lesson_get_bookmark (lesson), ==, index);
      while (step->stage != HT_LESSON_SOLVED)
        try_all_colors (lesson);
      g_assert_cmpuint (ht_lesson_get_bookmark (lesson), ==, (index + 1) % boards->len);
    }
  g_assert_cmpuint (n_finished, ==, 1);

  ht_lesson_resume (lesson, 1);
  ht_lesson_resume (lesson, boards->len);
  g_assert_true (step->index == 1 && step->stage != HT_LESSON_SOLVED);
}

static void
test_fitting (void)
{
  HtTally tally = { 0 };
  HtTopic topic;

  ht_habit_count_best (&tally);
  g_assert_false (ht_topic_find_fitting (&tally, &topic));
  ht_habit_count_mistake (&tally, HT_MISTAKE_UNEXPLAINED);
  g_assert_true (ht_topic_find_fitting (&tally, &topic) && topic == HT_TOPIC_REVIEW);
  ht_habit_count_mistake (&tally, HT_MISTAKE_SMALL_GAIN);
  g_assert_true (ht_topic_find_fitting (&tally, &topic) && topic == HT_TOPIC_FLOOD);
  ht_habit_count_mistake (&tally, HT_MISTAKE_TOO_EARLY);
  ht_habit_count_mistake (&tally, HT_MISTAKE_TOO_EARLY);
  g_assert_true (ht_topic_find_fitting (&tally, &topic) && topic == HT_TOPIC_WAIT);

  tally = (HtTally){ 0 };
  ht_habit_count_mistake (&tally, HT_MISTAKE_FAR_COLORS);
  g_assert_true (ht_topic_find_fitting (&tally, &topic) && topic == HT_TOPIC_FAR);
  ht_habit_count_mistake (&tally, HT_MISTAKE_FEW_NEARER);
  g_assert_true (ht_topic_find_fitting (&tally, &topic) && topic == HT_TOPIC_REACH);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (HtTopic topic = 0; topic < HT_N_TOPICS; topic++)
    {
      g_autofree char *path = g_strconcat ("/lessons/", ht_topic_get_nick (topic), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (topic), test_insight);
    }
  g_test_add_func ("/lessons/fitting", test_fitting);
  return g_test_run ();
}
