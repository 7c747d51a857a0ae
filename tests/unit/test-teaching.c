/* What the coach says and marks, the practice, and the habit. */

#include "controller-fixture.h"
#include "controller/core/ht-game-controller-private.h"
#include "controller/flood/ht-flood-controller-private.h"
#include "formats/text/ht-parsing.h"
#include "model/flood/coach/ht-highlights.h"
#include "support.h"
#include "view/board/ht-color.h"
#include "view/flood/coach/ht-flood-advice-text.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/flood/coach/ht-insight-text.h"
#include "view/par/ht-key-marks.h"
#include "view/par/ht-overview-text.h"
#include "view/par/ht-par-text.h"

static HtFloodController *
get_flood (Fixture *f)
{
  return HT_FLOOD_CONTROLLER (f->controller);
}

/* @cells are digits. */
static void
deal (Fixture *f, const char *cells, guint start, guint limit)
{
  g_autoptr (HtPuzzle) puzzle =
      ht_puzzle_new (ht_par_game_new (ht_parse_cells (cells, strlen (cells), 1, 5, 0, NULL)), 0);

  puzzle->game->board->start = start;
  puzzle->game->limit = limit;
  HT_GAME_CONTROLLER_GET_CLASS (f->controller)->import (f->controller, puzzle);
  get_attempt (f);
}

static void
open_review (Fixture *f)
{
  activate (f, "review");
  WAIT_UNTIL (ht_flood_review_get_tally (get_flood (f)->review) != NULL);
}

/* With its answers. */
static void
review (Fixture *f)
{
  open_review (f);
  ht_flood_review_disclose (get_flood (f)->review, G_MAXUINT);
  WAIT_UNTIL (ht_flood_review_get_insight (get_flood (f)->review) != NULL);
}

/* Takes @text. */
static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

/* A space is plain, a dot faded, o a gain and x a goal. Takes @spots. */
static void
assert_spots (GByteArray *spots, const char *expected)
{
  GString *text = g_string_new (NULL);

  for (guint cell = 0; cell < spots->len; cell++)
    g_string_append_c (text, " .ox"[spots->data[cell]]);
  assert_text (g_string_free (text, FALSE), expected);
  g_byte_array_unref (spots);
}

static void
assert_picture (const HtMoveInsight *insight, HtSide side, const char *expected)
{
  g_autoptr (HtBoard) position = NULL;

  assert_spots (ht_highlights_picture (insight, side, &position), expected);
}

static const HtMoveInsight *
get_insight (Fixture *f)
{
  return ht_flood_coach_get_insight (
      HT_FLOOD_COACH (ht_game_controller_get_private (f->controller)->coach));
}

static const HtAdvice *
wait_for_advice (Fixture *f, HtAdviceKind kind)
{
  HtParCoach *coach = HT_PAR_COACH (ht_game_controller_get_private (f->controller)->coach);

  WAIT_UNTIL (ht_par_coach_get_advice (coach)->kind == kind);
  return ht_par_coach_get_advice (coach);
}

static char *
await_detail (Fixture *f, HtAdviceKind kind)
{
  const HtAdvice *advice = wait_for_advice (f, kind);

  return ht_advice_text_detail (advice, get_insight (f));
}

static void
test_words_and_marks (Fixture *f, gconstpointer game)
{
  static const struct
  {
    const char *cells, *moves, *title, *detail, *played, *better;
    guint start;
  } cases[] = {
    { "0123", "4123", "Move 1: Purple gained nothing", "Yellow gains 1 cell.", " ...", " o..", 0 },
    { "1021", "121", "Move 1: Yellow left a color unfinished",
      "Green takes the last cell of its color, and is never needed again.", "o x.", ". o.", 1 },
    { "102112", "1212", "Move 1: Yellow came too early",
      "It gained 1 cell. One move later it gains 3. That saves a move.", "o .xx.", "o  oo.", 1 },
    { "10234321", "1234321", "Move 1: Yellow let the farthest cells wait",
      "The farthest cells stayed 6 moves away. Green brings them to 5.", "       x", ".      x",
      1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      deal (f, cases[i].cells, cases[i].start, 9);
      activate_with (f, "play", cases[i].moves);
      review (f);
      assert_text (ht_review_text_title (get_flood (f)->review), cases[i].title);
      assert_text (ht_review_text_detail (get_flood (f)->review), cases[i].detail);
      assert_picture (ht_flood_review_get_insight (get_flood (f)->review), HT_SIDE_PLAYED,
                      cases[i].played);
      assert_picture (ht_flood_review_get_insight (get_flood (f)->review), HT_SIDE_BETTER,
                      cases[i].better);
    }
}

/* The key has just the marks of the picture, and the dots are what the reason counts. */
static void
check_key (const HtMoveInsight *insight, HtSide side)
{
  const HtMistake *mistake = &insight->mistake;
  guint figure = side == HT_SIDE_PLAYED ? mistake->played_figure : mistake->better_figure;
  g_autoptr (HtBoard) position = NULL;
  g_autoptr (GByteArray) spots = ht_highlights_picture (insight, side, &position);
  const HtMarks marks = ht_marks_find (position, spots, (HtMove){ .color = HT_PALETTE_SIZE });
  guint counts[HT_SPOT_GOAL + 1] = { 0 }, dotted[HT_PALETTE_SIZE] = { 0 }, n_dotted = 0;

  for (guint cell = 0; cell < spots->len; cell++)
    {
      counts[spots->data[cell]]++;
      n_dotted += spots->data[cell] == HT_SPOT_GOAL && dotted[position->cells[cell]]++ == 0;
    }
  g_assert_cmpint (marks.colors[HT_MARK_RING] != HT_NO_COLOR, ==, counts[HT_SPOT_GAIN] > 0);
  g_assert_cmpint (marks.colors[HT_MARK_DOT] != HT_NO_COLOR, ==, counts[HT_SPOT_GOAL] > 0);
  g_assert_cmpint (marks.colors[HT_MARK_FADE] != HT_NO_COLOR, ==, counts[HT_SPOT_FADED] > 0);
  g_assert_true (marks.colors[HT_MARK_WAY] == HT_NO_COLOR || mistake->kind == HT_MISTAKE_FARTHEST);
  g_assert_true (counts[HT_SPOT_GOAL] == 0 || ht_insight_text_dots (insight) != NULL);

  if (mistake->kind == HT_MISTAKE_SMALL_REACH || mistake->kind == HT_MISTAKE_FEW_NEARER)
    g_assert_cmpuint (counts[HT_SPOT_GOAL], ==, figure);
  if (mistake->kind == HT_MISTAKE_FAR_COLORS)
    g_assert_cmpuint (n_dotted, ==, figure);
}

static void
test_every_mark_is_explained (void)
{
  HtRandom random = new_random ();

  for (guint kinds = 0, n = 0; kinds != (1U << HT_N_MISTAKE_KINDS) - 1; n++)
    {
      g_autoptr (HtBoard) board =
          ht_board_new_random (&(HtBoardShape){ 7, 7, 5 }, ht_random_next (&random));
      g_autoptr (HtParGame) game = ht_topic_play_greedily (board);
      g_autoptr (HtBoard) position = ht_par_game_dup_position (game, game->played / 3);
      g_autoptr (HtMoveInsight) insight =
          ht_move_insight_solve (position, (ht_board_get_color (position) + 1) % 5);

      g_assert_cmpuint (n, <, 100000);
      check_key (insight, HT_SIDE_PLAYED);
      if (insight->cost == HT_COST_NONE)
        continue;
      check_key (insight, HT_SIDE_BETTER);
      kinds |= 1U << insight->mistake.kind;
    }
}

static void
test_the_overview (Fixture *f, gconstpointer game)
{
  static const struct
  {
    guint limit;
    const char *moves, *at_once, *later;
  } cases[] = {
    { 9, "123", "You made par, so every move was a best one." },
    { 9, "14243", "You took 2 moves more than par.",
      "You took 2 moves more than par, and first went astray at move 2." },
    { 4, "4140", "You ran out of moves.",
      "You ran out of moves, and the game was lost at move 3." },
    { 2, "12", "No way to finish within the limit was found." },
  };
  HtParReview *review = HT_PAR_REVIEW (get_flood (f)->review);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      deal (f, "0123", 0, cases[i].limit);
      activate_with (f, "play", cases[i].moves);
      /* Not by its action, which would let the solver answer. */
      ht_par_review_set_mode (review, HT_REVIEW_MOVES);
      assert_text (ht_overview_text (review), cases[i].at_once);
      WAIT_UNTIL (ht_par_review_is_complete (review));
      assert_text (ht_overview_text (review),
                   cases[i].later != NULL ? cases[i].later : cases[i].at_once);
    }
}

static void
test_unproven_words (void)
{
  HtMoveInsight insight = { .color = 1,
                            .cost = HT_COST_POSSIBLE,
                            .mistake = { HT_MISTAKE_TOO_EARLY, 1, { 2, 3, 1 }, 3, 7, 13 } };
  const HtAdvice advice = { HT_ADVICE_COSTLY_MOVE };

  assert_text (ht_advice_text_title (&advice, &insight), "That may have cost a move");
  assert_text (ht_advice_text_detail (&advice, &insight),
               "It gained 7 cells. Two moves later it gains 13.");
  assert_text (
      ht_par_text_better (insight.mistake.better, insight.mistake.n_better, insight.certain),
      "Looks better: Green → Blue → Yellow");
  insight.mistake.kind = HT_MISTAKE_UNEXPLAINED;
  assert_text (ht_advice_text_detail (&advice, &insight), "Green looks better.");
  insight.mistake.kind = HT_MISTAKE_FEW_NEARER;
  assert_text (ht_advice_text_detail (&advice, &insight),
               "It shortened the way to 7 cells. Green does that for 13.");
}

static void
test_hints (Fixture *f, gconstpointer game)
{
  const HtAdvice *advice;

  deal (f, "102", 1, 9);
  activate (f, "hint");
  wait_for_advice (f, HT_ADVICE_HINT);
  g_assert_cmphex (get_insight (f)->equals | 1U << get_insight (f)->color, ==, 0x6);

  deal (f, "012121", 0, 9);
  activate (f, "hint");
  advice = wait_for_advice (f, HT_ADVICE_HINT);
  assert_text (ht_advice_text_detail (advice, get_insight (f)),
               "Yellow heads for the farthest cells.");
  assert_spots (ht_highlights_goals (get_insight (f), get_insight (f)->position, FALSE), "     x");
}

static void
test_the_live_coach (Fixture *f, gconstpointer game)
{
  const HtAdvice *advice;

  g_settings_set_boolean (get_flood (f)->settings, "live-coach", TRUE);
  deal (f, "102112", 1, 4);
  activate_with (f, "play", "2");
  wait_for_advice (f, HT_ADVICE_ONLY_BEST);
  activate (f, "undo");

  activate_with (f, "play", "4");
  advice = wait_for_advice (f, HT_ADVICE_COSTLY_MOVE);
  assert_text (ht_advice_text_title (advice, get_insight (f)), "Purple gained nothing");
  assert_actions (f, "-rewind");
  activate_with (f, "play", "1");
  assert_text (
      await_detail (f, HT_ADVICE_OUT_OF_REACH),
      "Yellow came too early. It gained 1 cell. One move later it gains 3. That saves a move.");
  activate_with (f, "play", "4");
  assert_text (await_detail (f, HT_ADVICE_OUT_OF_REACH), "Best play needs 3 more moves.");
  activate (f, "rewind");
  WAIT_UNTIL (get_attempt (f)->game->played == 1);
}

static void
test_practice (Fixture *f, gconstpointer game)
{
  const HtPracticeRound *round;
  guint n_results;

  /* Green and Yellow are both best at first. */
  deal (f, "102", 1, 9);
  activate_with (f, "play", "43142");
  review (f);
  n_results = count_results (get_records (f));
  activate (f, "practice");
  round = ht_flood_practice_get_round (get_flood (f)->practice);
  g_assert_cmpuint (round->count, ==, 3);

  activate_with (f, "play", "3");
  assert_text (ht_practice_text_title (round), "Blue gained nothing");
  assert_text (ht_practice_text_detail (round), "Another color gains 1 cell. Try again.");
  assert_spots (ht_highlights_goals (round->insight, round->position, TRUE), "   ");
  activate_with (f, "play", "1");
  assert_text (ht_practice_text_title (round), "Right: Yellow saves a move");

  activate (f, "next-question");
  g_assert_cmpuint (round->step, ==, 1);
  activate_with (f, "play", "2");
  assert_text (ht_practice_text_title (round), "Right: Green saves a move");
  assert_actions (f, "-show-answer");

  activate (f, "next-question");
  activate (f, "show-answer");
  assert_text (ht_practice_text_title (round), "Green saves a move");
  activate (f, "next-question");
  g_assert_null (ht_flood_practice_get_round (get_flood (f)->practice));
  g_assert_nonnull (strstr (f->said->str, "Found at the first try: 1 of 3"));

  g_assert_cmpuint (get_attempt (f)->game->played, ==, 5);
  g_assert_cmpuint (count_results (get_records (f)), ==, n_results);
  activate (f, "practice");
  activate (f, "restart");
  assert_actions (f, "-practice -next-question");
  win (f);
  g_assert_true (ht_result_get_outcome (ht_ending_get_result (get_flood (f)->ending))->hinted);
}

static void
test_practice_plays_on (Fixture *f, gconstpointer game)
{
  HtFloodPractice *practice = get_flood (f)->practice;
  const HtPracticeRound *round;

  /* After Yellow and Green, Blue and Purple may come in either order. */
  deal (f, "3210124", 3, 9);
  activate_with (f, "play", "4041234");
  review (f);
  activate (f, "practice");
  round = ht_flood_practice_get_round (practice);
  assert_actions (f, "-finish-line");
  activate_with (f, "play", "1");
  activate (f, "finish-line");
  assert_text (ht_practice_text_title (round), "Finish in 3");

  /* These wait for the solver, and a wrong one drops those after it. */
  ht_flood_practice_guess (practice, 3);
  ht_flood_practice_guess (practice, 2);
  g_assert_cmpint (round->stage, ==, HT_PRACTICE_ASKED);
  WAIT_UNTIL (round->stage != HT_PRACTICE_ASKED);
  assert_text (ht_practice_text_title (round), "Blue gained nothing");
  g_assert_cmpuint (ht_board_get_color (round->position), ==, 1);

  for (guint color = 3; color <= 4; color++)
    {
      activate_with (f, "play", "2");
      assert_text (ht_practice_text_title (round), "Good. 2 moves to go");
      ht_flood_practice_guess (practice, color);
      ht_flood_practice_reveal (practice);
      WAIT_UNTIL (round->to_go == 0);
      g_assert_true (ht_board_is_uniform (round->position) && round->fill->color == 7 - color);
      assert_text (ht_practice_text_title (round), color == 3 ? "Flooded in 4" : "Flooded in 5");
      assert_actions (f, "-show-answer -finish-line");

      activate (f, "next-question");
      activate (f, "show-answer");
      activate (f, "finish-line");
      ht_flood_practice_guess (practice, 0);
      WAIT_UNTIL (round->stage == HT_PRACTICE_WRONG);
    }

  /* It can be left while the solver works. */
  ht_flood_practice_reveal (practice);
  ht_flood_practice_reveal (practice);
  ht_flood_practice_next (practice);
  g_assert_nonnull (strstr (f->said->str, "Found at the first try: 1 of 3"));
  g_assert_cmpuint (get_attempt (f)->game->played, ==, 7);
}

static void
assert_step (Fixture *f, guint step, const char *title)
{
  activate_on (f, "select-move", g_variant_new_uint32 (step));
  WAIT_UNTIL (ht_flood_review_get_insight (get_flood (f)->review) != NULL
              || ht_flood_review_is_withholding (get_flood (f)->review));
  assert_text (ht_review_text_title (get_flood (f)->review), title);
}

static void
test_the_question_comes_first (Fixture *f, gconstpointer game)
{
  deal (f, "102", 1, 9);
  activate_with (f, "play", "43142");
  open_review (f);
  assert_text (ht_review_text_title (get_flood (f)->review), "Move 1 cost a move");
  assert_text (ht_review_text_detail (get_flood (f)->review), "Can you find a better color?");
  g_assert_null (ht_flood_review_get_insight (get_flood (f)->review));
  assert_step (f, 2, "Move 3 was a best move");

  /* An answer gives only itself away, and a wrong guess nothing. */
  activate (f, "practice");
  activate_with (f, "play", "1");
  activate (f, "next-question");
  activate_with (f, "play", "4");
  ht_navigator_go_back (f->navigator);
  assert_step (f, 0, "Move 1: Purple gained nothing");
  assert_step (f, 1, "Move 2 cost a move");

  activate (f, "show-answers");
  assert_step (f, 3, "Move 4: Purple gained nothing");
  activate (f, "restart");
  activate_with (f, "play", "412");
  open_review (f);
  assert_step (f, 0, "Move 1 cost a move");
}

static char *
dup_habit (Fixture *f)
{
  return ht_habit_text_advice (get_records (f));
}

static void
test_the_habit (Fixture *f, gconstpointer game)
{
  assert_text (dup_habit (f), NULL);
  for (guint i = 0; i < 16; i++)
    {
      deal (f, "102112", 1, 9);
      activate_with (f, "play", i < 10 ? "43212" : "1212");
      review (f);
      if (i == 0)
        assert_text (
            ht_review_text_summary (get_flood (f)->review),
            "60% of your moves were best. Most often, you played a color that gained nothing.");

      /* A second look counts for nothing. */
      ht_navigator_go_back (f->navigator);
      review (f);
    }
  quit (f);
  start (f);

  /* Four games with 3 of 5 and two moves that gained nothing, and six with 3 of 4. */
  assert_text (
      dup_habit (f),
      "In the last 10 reviewed games\n68% of your moves were best. Most often, you played a color that gained nothing.\nChoose only among the colors that touch the flood.");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_controller_test ("/teaching/words-and-marks", "flood", test_words_and_marks);
  g_test_add_func ("/teaching/every-mark-is-explained", test_every_mark_is_explained);
  add_controller_test ("/teaching/the-overview", "flood", test_the_overview);
  g_test_add_func ("/teaching/unproven-words", test_unproven_words);
  add_controller_test ("/teaching/hints", "flood", test_hints);
  add_controller_test ("/teaching/the-live-coach", "flood", test_the_live_coach);
  add_controller_test ("/teaching/practice", "flood", test_practice);
  add_controller_test ("/teaching/practice-plays-on", "flood", test_practice_plays_on);
  add_controller_test ("/teaching/the-question-comes-first", "flood",
                       test_the_question_comes_first);
  add_controller_test ("/teaching/the-habit", "flood", test_the_habit);
  return g_test_run ();
}
