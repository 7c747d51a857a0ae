/* Duel's models, links and records, through its controller. */

#include "controller-fixture.h"
#include "model/duel/ht-duel-result.h"
#include "model/duel/ht-duel-review.h"
#include "solver/duel/ht-duel-solver.h"
#include "support.h"

/* Five cells of the colors 0 to 4. The moves 1, 3 and 2 are forced, and end it 3 to 2. */
#define LINE(match) "huetide:duel-1-" match "-square-5x1c5s0m0-6k4"

/* Player 1 ends with 4 cells of 9, or with 6, of which 2 are awarded. */
#define FORK "huetide:duel-1-person-1-square-3x3c5s0m0-ok1o3"
#define LOSING "301304"
#define WINNING "40134"

static const HtDuelAttempt *
get_duel (Fixture *f)
{
  WAIT_UNTIL (ht_game_model_is_dealt (f->model));
  return ht_duel_model_get_attempt (HT_DUEL_MODEL (f->model));
}

static const HtDuel *
get_position (Fixture *f)
{
  return ht_duel_model_get_position (HT_DUEL_MODEL (f->model));
}

static const HtOutcome *
get_outcome (Fixture *f)
{
  return ht_result_get_outcome (ht_ending_get_result (get_ending (f)));
}

static void
assert_record (Fixture *f, HtOpponent opponent, HtBalance expected)
{
  HtRecords *records = ht_ending_get_records (get_ending (f));
  HtBalance record = ht_duel_get_balance (records, opponent);

  g_assert_cmpmem (&record, sizeof record, &expected, sizeof expected);
}

static void
test_two_people (Fixture *f, gconstpointer name)
{
  import (f, LINE ("person-1"));
  assert_actions (f, "hint copy-link -undo -rematch -review");
  g_assert_cmpint (ht_duel_find_ban (get_position (f), 0), ==, HT_BAN_OWN);
  g_assert_cmpint (ht_duel_find_ban (get_position (f), 4), ==, HT_BAN_THEIRS);
  g_assert_cmpint (ht_duel_find_ban (get_position (f), 2), ==, HT_BAN_NO_GAIN);
  activate_with (f, "play", "0429");
  g_assert_cmpuint (ht_game_model_get_log (f->model)->played, ==, 0);

  activate_with (f, "play", "132");
  assert_actions (f, "-hint undo rematch review");
  g_assert_false (get_outcome (f)->hinted);
  g_assert_cmpstr (get_outcome (f)->table, ==, "person-other");

  activate (f, "rematch");
  g_assert_cmpuint (get_duel (f)->match.side, ==, 1);
  activate_with (f, "play", "13");
  activate (f, "undo");
  g_assert_cmpuint (ht_game_model_get_log (f->model)->played, ==, 1);
  activate (f, "hint");
  activate_with (f, "play", "32");
  g_assert_true (get_outcome (f)->hinted);
  g_assert_cmpuint (get_outcome (f)->undos, ==, 1);

  quit (f);
  start (f);
  assert_record (f, HT_OPPONENT_PERSON, (HtBalance){ .won = 1, .lost = 1 });
  assert_record (f, HT_OPPONENT_DROWSY, (HtBalance){ 0 });
}

static void
test_the_first_ending_stands (Fixture *f, gconstpointer name)
{
  g_autoptr (HtResult) standing = NULL;

  import (f, FORK);
  activate_with (f, "play", LOSING);
  g_assert_null (ht_ending_dup_standing (get_ending (f)));
  while (ht_game_model_get_log (f->model)->played > 0)
    activate (f, "undo");
  quit (f);
  start (f);
  standing = ht_ending_dup_standing (get_ending (f));
  g_assert_false (ht_result_get_outcome (standing)->won);

  activate_with (f, "play", WINNING);
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_WON);
  g_assert_null (ht_ending_get_result (get_ending (f)));
  g_assert_cmpuint (ht_ending_get_place (get_ending (f)), ==, 0);
  assert_record (f, HT_OPPONENT_PERSON, (HtBalance){ .lost = 1 });
  assert_results (f, "Player 2 wins · 5 to 4");

  activate (f, "restart");
  g_assert_null (ht_ending_dup_standing (get_ending (f)));
  activate_with (f, "play", WINNING);
  assert_record (f, HT_OPPONENT_PERSON, (HtBalance){ .won = 1, .lost = 1 });
}

static void
test_undo_takes_the_answer_too (Fixture *f, gconstpointer name)
{
  import (f, LINE ("steady-1"));
  activate_with (f, "play", "13");
  g_assert_cmpuint (ht_game_model_get_log (f->model)->played, ==, 1);
  assert_actions (f, "-hint undo");
  activate (f, "undo");
  g_assert_cmpuint (ht_game_model_get_log (f->model)->played, ==, 0);

  activate (f, "redo");
  WAIT_UNTIL (ht_game_model_get_log (f->model)->played == 2);
  activate (f, "undo");
  g_assert_cmpuint (ht_game_model_get_log (f->model)->played, ==, 0);
  activate (f, "redo");
  g_assert_cmpuint (ht_game_model_get_log (f->model)->played, ==, 2);
}

static void
test_the_computer_opens_and_resumes (Fixture *f, gconstpointer name)
{
  import (f, LINE ("sharp-2"));
  WAIT_UNTIL (ht_game_model_get_log (f->model)->played == 1);
  assert_actions (f, "hint -undo");
  activate_with (f, "play", "3");
  quit (f);
  start (f);
  WAIT_UNTIL (ht_game_model_is_over (f->model));
  g_assert_false (get_outcome (f)->won);
  assert_record (f, HT_OPPONENT_SHARP, (HtBalance){ .lost = 1 });
}

static void
test_a_rematch_is_fair_again (Fixture *f, gconstpointer name)
{
  const HtSolverLimits limits = { 0 };

  g_settings_set_enum (ht_game_controller_get_settings (f->controller), "opponent",
                       HT_OPPONENT_SHARP);
  activate (f, "deal");
  g_assert_cmpint (get_duel (f)->match.opponent, ==, HT_OPPONENT_SHARP);
  g_assert_cmpint (ht_duel_solve (get_position (f), &limits).lead, ==, 2);
  while (!get_position (f)->over)
    ht_duel_model_play (HT_DUEL_MODEL (f->model),
                        ht_duel_choose (get_position (f), HT_OPPONENT_DROWSY, &limits));

  activate (f, "rematch");
  g_assert_cmpuint (get_duel (f)->match.side, ==, 1);
  g_assert_cmpint (ht_duel_solve (get_position (f), &limits).lead, ==, -2);
}

/* Player 1 plays as well as can be, and player 2 greedily. */
static void
test_the_review_finds_the_turn (void)
{
  const HtSolverLimits limits = { 0 };
  const HtMatch match = { HT_OPPONENT_PERSON };
  g_autoptr (HtBoard) board = ht_duel_deal (HT_ARENA_CLASSIC, match, 7, &limits);
  g_autoptr (HtDuelModel) model = g_object_new (HT_TYPE_DUEL_MODEL, NULL);
  g_autoptr (HtDuelReview) review = ht_duel_review_new (model);
  g_autoptr (HtDuel) better = NULL;
  g_autoptr (GByteArray) colors = NULL;
  const HtDuel *position;
  guint turn, total = 0;

  ht_duel_model_start (model, board, match);
  while (position = ht_duel_model_get_position (model), !position->over)
    ht_duel_model_play (
        model,
        ht_duel_choose (position, position->turn == 0 ? HT_OPPONENT_FLAWLESS : HT_OPPONENT_DROWSY,
                        &limits));
  ht_review_set_open (HT_REVIEW (review), TRUE);
  WAIT_UNTIL (ht_duel_review_count_moves (review) > 0);

  for (guint move = 0; move < ht_duel_review_count_moves (review); move++)
    {
      g_assert_true (move % 2 == 1 || ht_duel_review_get_cost (review, move) == 0);
      total += ht_duel_review_get_cost (review, move);
    }
  g_assert_cmpint (total, ==, ht_duel_get_lead (position, 0));

  turn = ht_review_get_step (HT_REVIEW (review));
  g_assert_true (ht_duel_review_is_turn (review, turn));
  g_assert_cmpint (ht_duel_review_get_lead (review, turn), ==, 0);
  colors = ht_move_log_dup_colors (ht_game_model_get_log (HT_GAME_MODEL (model)));
  better = ht_duel_replay (board, colors->data, turn);
  ht_duel_play (better, ht_duel_review_get_best (review, turn));
  g_assert_cmpint (ht_duel_solve (better, &limits).lead, ==, 0);

  ht_game_model_undo (HT_GAME_MODEL (model));
  g_assert_false (ht_review_is_open (HT_REVIEW (review)));
}

static void
test_the_review_ends_with_the_awards (Fixture *f, gconstpointer name)
{
  g_autoptr (HtDuelReview) review = ht_duel_review_new (HT_DUEL_MODEL (f->model));
  g_autoptr (GByteArray) awards = NULL;

  import (f, FORK);
  activate_with (f, "play", WINNING);
  ht_review_set_open (HT_REVIEW (review), TRUE);
  WAIT_UNTIL (ht_duel_review_count_moves (review) > 0);
  ht_review_select (HT_REVIEW (review), 5);
  ht_review_select (HT_REVIEW (review), 6);
  g_assert_cmpuint (ht_review_get_step (HT_REVIEW (review)), ==, 5);
  awards = ht_duel_review_dup_awards (review);
  g_assert_cmpmem (awards->data, awards->len, "\0\2\2\0\2\2\2\2\2", 9);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_controller_test ("/duel/two-people", "duel", test_two_people);
  add_controller_test ("/duel/the-first-ending-stands", "duel", test_the_first_ending_stands);
  add_controller_test ("/duel/undo-takes-the-answer-too", "duel", test_undo_takes_the_answer_too);
  add_controller_test ("/duel/the-computer-opens-and-resumes", "duel",
                       test_the_computer_opens_and_resumes);
  add_controller_test ("/duel/a-rematch-is-fair-again", "duel", test_a_rematch_is_fair_again);
  add_controller_test ("/duel/the-review-ends-with-the-awards", "duel",
                       test_the_review_ends_with_the_awards);
  g_test_add_func ("/duel/the-review-finds-the-turn", test_the_review_finds_the_turn);
  return g_test_run ();
}
