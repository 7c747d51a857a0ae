/* Rush: its model with puzzles of one row, and then as a game among the others. */

#include "controller-fixture.h"
#include "model/flood/rush/ht-rush-model.h"
#include "rules/colors/ht-flood.h"
#include "solver/flood/ht-solver.h"
#include "store/flood/train/ht-stored-training.h"
#include "support.h"

#define MS G_TIME_SPAN_MILLISECOND
#define SECOND G_TIME_SPAN_SECOND

/* From the middle, 1 and 2 finish it in either order. 3 gains nothing. */
static HtExercise *
new_exercise (void)
{
  g_autoptr (HtBoard) board = ht_board_new (3, 1, 4);

  board->cells[0] = 1;
  board->cells[2] = 2;
  board->start = 1;
  return ht_exercise_new (board, 2, 800, HT_MISTAKE_UNFINISHED);
}

/* Lets time pass until the next puzzle takes moves, which uses a second of the clock. */
static void
bring_puzzle (HtRushModel *model)
{
  ht_rush_model_supply (model, new_exercise ());
  if (ht_rush_model_get_stage (model) != HT_RUSH_ASKING)
    ht_rush_model_advance (model, ht_rush_model_get_wait (model));
  ht_rush_model_advance (model, SECOND);
}

static HtRushModel *
new_run (HtRushMode mode)
{
  HtRushModel *model = g_object_new (HT_TYPE_RUSH_MODEL, NULL);

  ht_rush_model_start (model, mode, 1);
  ht_rush_model_go (model);
  bring_puzzle (model);
  return model;
}

static void
play (HtRushModel *model, const char *colors)
{
  for (; *colors != '\0'; colors++)
    ht_rush_model_play (model, *colors - '0');
}

static void
assert_run (gpointer model, guint solved, guint mistakes, HtGameState state)
{
  g_assert_cmpuint (ht_rush_model_get_run (model)->solved, ==, solved);
  g_assert_cmpuint (ht_rush_model_get_run (model)->mistakes, ==, mistakes);
  g_assert_cmpint (ht_game_model_get_state (model), ==, state);
}

static void
test_three_mistakes (void)
{
  static const char *const lines[] = { "0912", "21", "3", "13", "12", "10" };
  g_autoptr (HtRushModel) model = new_run (HT_RUSH_UNTIMED);
  guint number, finishes = 0;

  g_signal_connect_swapped (model, "finished", G_CALLBACK (count_call), &finishes);
  assert_run (model, 0, 0, HT_GAME_STATE_READY);
  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      if (i > 0)
        bring_puzzle (model);
      g_assert_true (ht_rush_model_find_wanted (model, &number));
      g_assert_cmpuint (number, ==, i + 1);
      ht_rush_model_pause (model);
      ht_rush_model_advance (model, G_TIME_SPAN_HOUR);
      play (model, lines[i]);
    }
  play (model, "21");
  assert_run (model, 3, 3, HT_GAME_STATE_LOST);
  g_assert_cmpuint (ht_rush_model_get_miss (model)->mistake.better[0], ==, 2);
  g_assert_cmpuint (finishes, ==, 1);
  g_assert_false (ht_rush_model_find_wanted (model, &number));
}

static void
test_clock_runs_only_on_a_puzzle (void)
{
  g_autoptr (HtRushModel) model = g_object_new (HT_TYPE_RUSH_MODEL, NULL);
  const HtRushRun *run = ht_rush_model_get_run (model);

  ht_rush_model_start (model, HT_RUSH_TIMED, 1);
  bring_puzzle (model);
  g_assert_null (ht_rush_model_get_position (model));
  ht_rush_model_go (model);
  ht_rush_model_advance (model, 1300 * MS);
  g_assert_cmpint (ht_rush_model_get_wait (model), ==, 700 * MS);

  ht_rush_model_pause (model);
  ht_rush_model_advance (model, G_TIME_SPAN_HOUR);
  play (model, "3");
  g_assert_null (ht_rush_model_get_position (model));
  assert_run (model, 0, 0, HT_GAME_STATE_PAUSED);

  ht_rush_model_go (model);
  ht_rush_model_advance (model, 700 * MS);
  play (model, "12");
  for (guint i = 0; i < 2; i++)
    ht_rush_model_advance (model, G_TIME_SPAN_HOUR);
  g_assert_cmpint (run->clock, ==, 2 * SECOND);

  bring_puzzle (model);
  ht_rush_model_advance (model, 177 * SECOND - 1);
  g_assert_cmpuint (ht_rush_run_get_seconds_left (run), ==, 1);
  play (model, "1");
  ht_rush_model_advance (model, SECOND);
  play (model, "2");
  assert_run (model, 1, 0, HT_GAME_STATE_LOST);
  g_assert_cmpint (run->clock, ==, 180 * SECOND);
}

static void
test_late_keys_spoil_nothing (void)
{
  g_autoptr (HtRushModel) model = new_run (HT_RUSH_TIMED);

  ht_rush_model_supply (model, new_exercise ());
  for (guint key = 0; key < 9; key++)
    {
      play (model, "3");
      ht_rush_model_advance (model, 450 * MS);
    }
  g_assert_cmpint (ht_rush_model_get_stage (model), ==, HT_RUSH_MISSED);

  /* As after a stall, with a key waiting. */
  ht_rush_model_advance (model, 5 * SECOND);
  g_assert_cmpint (ht_rush_model_get_stage (model), ==, HT_RUSH_ASKING);
  play (model, "3");
  ht_rush_model_advance (model, 300 * MS);
  play (model, "12");
  assert_run (model, 1, 1, HT_GAME_STATE_PLAYING);
}

static void
test_impossible_runs (void)
{
  g_autoptr (HtRushModel) model = g_object_new (HT_TYPE_RUSH_MODEL, NULL);
  g_autoptr (HtExercise) exercise = new_exercise ();
  g_autoptr (HtExercise) false_par = ht_exercise_new (exercise->position, 3, 0, 0);
  g_autoptr (HtMoveLog) none = ht_move_log_new ();
  g_autoptr (HtMoveLog) wrong = ht_move_log_new ();
  const HtRushRun runs[] = {
    { .mode = HT_RUSH_UNTIMED + 1, .moves = none },
    { .mode = HT_RUSH_UNTIMED, .clock = 1, .moves = none },
    { .clock = 181 * SECOND, .moves = none },
    { .mistakes = 4, .moves = none },
    { .moves = wrong },
    { .exercise = exercise, .moves = wrong },
    { .exercise = false_par, .moves = none },
  };

  ht_move_log_push (wrong, (HtMove){ .color = 3 });
  for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
    g_assert_false (ht_rush_model_restore (model, &runs[i], "a"));
  g_assert_true (
      ht_rush_model_restore (model, &(HtRushRun){ .exercise = exercise, .moves = none }, "a"));
}

static void
test_ramp (void)
{
  guint rating = 0;

  for (guint number = 0; number <= 18; number += 9)
    {
      g_autoptr (HtExercise) exercise = ht_rush_deal (nth_seed (0), number, &(HtSolverLimits){ 0 });

      g_assert_cmpuint (exercise->rating, >, rating);
      rating = exercise->rating;
    }
}

static const HtRushRun *
get_run (Fixture *f)
{
  return ht_rush_model_get_run (HT_RUSH_MODEL (f->model));
}

/* Without waiting for the time between two puzzles. */
static void
await_puzzle (Fixture *f)
{
  HtRushModel *model = HT_RUSH_MODEL (f->model);

  activate (f, "run");
  if (ht_rush_model_get_stage (model) != HT_RUSH_ASKING)
    ht_rush_model_advance (model, 2 * SECOND);
  WAIT_UNTIL (ht_rush_model_get_stage (model) == HT_RUSH_ASKING);
  ht_rush_model_advance (model, SECOND);
}

/* A best move, or the one that takes most cells, which is wrong as the first. */
static void
move (Fixture *f, gboolean right)
{
  const HtBoard *position = ht_rush_model_get_position (HT_RUSH_MODEL (f->model));
  g_autoptr (HtSolution) solution = ht_solve (position, &(HtSolverLimits){ 0 });

  activate_on (f, "play",
               g_variant_new_uint32 (right
                                         ? solution->moves->data[0]
                                         : g_bit_nth_lsf (ht_flood_find_greediest (position), -1)));
}

/* "+" solves a puzzle, "-" misses one, and "." lets the time run out. */
static void
answer (Fixture *f, const char *answers)
{
  for (; *answers != '\0'; answers++)
    {
      await_puzzle (f);
      if (*answers == '.')
        ht_rush_model_advance (HT_RUSH_MODEL (f->model), G_TIME_SPAN_HOUR);
      else
        while (ht_rush_model_get_stage (HT_RUSH_MODEL (f->model)) == HT_RUSH_ASKING)
          move (f, *answers == '+');
    }
}

static void
test_saved (Fixture *f, gconstpointer game)
{
  g_autoptr (HtBoard) position = NULL;
  g_autofree char *save = NULL;

  assert_actions (f, "-pause -restart");
  assert_card (f, "Three Minutes");
  answer (f, "+");
  await_puzzle (f);
  move (f, TRUE);
  position = ht_board_copy (ht_rush_model_get_position (HT_RUSH_MODEL (f->model)));

  /* What a kill would leave. */
  ht_rush_model_advance (HT_RUSH_MODEL (f->model), G_TIME_SPAN_MINUTE);
  ht_store_write (f->store);
  save = read_save ("rush/timed");
  quit (f);
  write_save ("rush/timed", save);
  start (f);
  assert_run (f->model, 1, 0, HT_GAME_STATE_PAUSED);
  g_assert_cmpint (get_run (f)->clock, >=, 62 * SECOND);
  activate (f, "pause");
  g_assert_true (ht_board_equal (ht_rush_model_get_position (HT_RUSH_MODEL (f->model)), position));

  /* A missed puzzle is not asked again, though the save that was loaded had a board. */
  answer (f, "+-");
  quit (f);
  start (f);
  assert_run (f->model, 2, 1, HT_GAME_STATE_PAUSED);
  g_assert_null (get_run (f)->exercise);
  answer (f, "+");
  set_attended (f, FALSE);
  assert_run (f->model, 3, 1, HT_GAME_STATE_PAUSED);
}

static void
assert_place (Fixture *f, const char *answers, guint place, gboolean ahead)
{
  activate (f, "deal");
  answer (f, answers);
  g_assert_nonnull (ht_ending_get_result (get_ending (f)));
  g_assert_cmpuint (ht_ending_get_place (get_ending (f)), ==, place);
  g_assert_cmpint (ht_ending_is_ahead (get_ending (f)), ==, ahead);
}

static void
test_scores (Fixture *f, gconstpointer game)
{
  guint64 seed;

  assert_place (f, ".", 0, FALSE);
  assert_place (f, "-+--", 1, FALSE);
  assert_place (f, "+.", 1, TRUE);
  g_assert_cmpuint (ht_result_get_outcome (ht_ending_get_result (get_ending (f)))->milliseconds, ==,
                    180000);
  seed = get_run (f)->seed;

  g_settings_set_enum (ht_game_controller_get_settings (f->controller), "mode", HT_RUSH_UNTIMED);
  assert_place (f, "++---", 1, FALSE);
  assert_results (f, "0 solved; 1 solved; 1 solved; 2 solved");
  open_result (f, "play-again", 2);
  g_assert_cmpstr (ht_game_controller_get_slot (f->controller), ==, "rush/timed");
  g_assert_cmpuint (get_run (f)->seed, !=, seed);
  answer (f, "+");

  quit (f);
  remove_database ();
  start (f);
  assert_card (f, "Three Minutes · Best 1");
  go (f, "rush/untimed");
  assert_card (f, "No Clock · Best 2");
}

static void
test_mistakes_return (Fixture *f, gconstpointer game)
{
  g_autoptr (HtTraining) training = NULL;

  assert_stack (f, "home home/train rush/timed");
  answer (f, "-+-.");
  activate (f, "revisit");
  assert_stack (f, "home home/train " HT_REVISIT_PLACE);
  quit (f);
  start (f);
  training = ht_stored_training_dup (f->store);
  WAIT_UNTIL (!ht_training_is_reading (training));
  g_assert_cmpuint (ht_training_count_due (training), ==, 2);
  g_assert_cmpuint (ht_training_get_history (training)->len, ==, 0);
}

static void
test_merged (Fixture *f, gconstpointer game)
{
  answer (f, "++.");
  activate (f, "restart");
  answer (f, "+-");
  transfer_progress (f->store, FALSE, "exported", NULL);
  quit (f);
  remove_database ();
  g_settings_reset (f->settings, "high-scores");

  start (f);
  assert_results (f, "");
  for (guint i = 0; i < 2; i++)
    transfer_progress (f->store, TRUE, "exported", NULL);
  assert_results (f, "2 solved");
  assert_run (f->model, 1, 1, HT_GAME_STATE_PAUSED);
  answer (f, "+");
  assert_run (f->model, 2, 1, HT_GAME_STATE_PLAYING);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/rush/three-mistakes", test_three_mistakes);
  g_test_add_func ("/rush/clock-runs-only-on-a-puzzle", test_clock_runs_only_on_a_puzzle);
  g_test_add_func ("/rush/late-keys-spoil-nothing", test_late_keys_spoil_nothing);
  g_test_add_func ("/rush/impossible-runs", test_impossible_runs);
  g_test_add_func ("/rush/ramp", test_ramp);
  add_controller_test ("/rush/saved", "rush", test_saved);
  add_controller_test ("/rush/scores", "rush", test_scores);
  add_controller_test ("/rush/mistakes-return", "rush", test_mistakes_return);
  add_controller_test ("/rush/merged", "rush", test_merged);
  return g_test_run ();
}
