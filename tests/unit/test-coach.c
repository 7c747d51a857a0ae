#include "flood-fixture.h"

#include "formats/text/ht-parsing.h"
#include "model/flood/coach/ht-flood-coach.h"
#include "model/flood/coach/ht-flood-review.h"
#include "model/flood/daily/ht-daily-log.h"
#include "model/records/ht-statistics.h"
#include "rules/flood/ht-daily.h"

#define ROW "4x1c5:0123,4"

static const HtAdvice *
ask (HtFloodCoach *coach)
{
  ht_coach_hint (HT_COACH (coach));
  WAIT_UNTIL (ht_par_coach_get_advice (HT_PAR_COACH (coach))->kind != HT_ADVICE_NONE);
  return ht_par_coach_get_advice (HT_PAR_COACH (coach));
}

static gboolean
was_hinted (Fixture *f)
{
  return ht_result_get_outcome (ht_ending_get_result (f->ending))->hinted;
}

static void
test_marks_add_up (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();
  g_autoptr (HtFloodReview) review = ht_flood_review_new (f->flood, analysis);
  HtRandom random = new_random ();

  for (guint round = 0; round < 25; round++)
    {
      guint n_marks = 0;

      deal_seed (f,
                 (HtBoardShape){ 4 + round % 9, 5 + round % 7, 3 + round % 5, round % HT_N_STARTS },
                 nth_seed (round), HT_LEVEL_RELAXED);
      while (state (f) != HT_GAME_STATE_WON)
        ht_par_model_play (f->flood, (HtMove){ .color = ht_random_below (&random, 7) });

      ht_par_review_set_mode (HT_PAR_REVIEW (review), HT_REVIEW_MOVES);
      for (guint step = 0; step < attempt (f)->game->played; step++)
        {
          WAIT_UNTIL (ht_par_review_get_cost (HT_PAR_REVIEW (review), step) != HT_COST_PENDING);
          g_assert_cmpint (ht_par_review_get_cost (HT_PAR_REVIEW (review), step), !=,
                           HT_COST_POSSIBLE);
          n_marks += ht_par_review_get_cost (HT_PAR_REVIEW (review), step) == HT_COST_PROVEN;
        }
      g_assert_cmpuint (n_marks, ==, attempt (f)->game->played - attempt (f)->par->moves->len);
    }
}

static void
test_getters_start_nothing (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();

  deal_id (f, ROW);
  play (f, "404");
  ht_analysis_set_attempt (HT_ANALYSIS (analysis), attempt (f));
  g_assert_null (ht_analysis_get_solution (HT_ANALYSIS (analysis), 1));
  g_assert_cmpint (ht_analysis_get_cost (HT_ANALYSIS (analysis), 1), ==, HT_COST_PENDING);

  /* It solves one position at a time, so whatever a getter had started would be known first. */
  WAIT_UNTIL (ht_analysis_request_solution (HT_ANALYSIS (analysis), 3));
  g_assert_null (ht_analysis_get_solution (HT_ANALYSIS (analysis), 1));
}

static void
test_hints_after_a_detour (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();
  g_autoptr (HtFloodCoach) coach = ht_flood_coach_new (f->flood, analysis);

  deal_seed (f, (HtBoardShape){ 15, 15, 6 }, nth_seed (0), HT_LEVEL_RELAXED);
  for (guint color = 0; color < 6; color++)
    ht_par_model_play (f->flood, (HtMove){ .color = color });
  for (guint to_go = ask (coach)->moves_to_go; to_go > 0; to_go--)
    {
      g_assert_cmpuint (ask (coach)->moves_to_go, ==, to_go);
      g_assert_true (ask (coach)->certain);
      ht_par_model_play (f->flood, (HtMove){ .color = ask (coach)->move.color });
    }
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_WON);
}

static void
assert_no_advice (HtFloodCoach *coach)
{
  g_assert_cmpint (ht_par_coach_get_advice (HT_PAR_COACH (coach))->kind, ==, HT_ADVICE_NONE);
  g_assert_null (ht_flood_coach_get_insight (coach));
}

/* A screen would draw it on the next position, which may be smaller. */
static void
test_advice_goes_first (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();
  g_autoptr (HtFloodCoach) coach = ht_flood_coach_new (f->flood, analysis);
  gulong watch;

  deal_seed (f, (HtBoardShape){ 8, 8, 4 }, nth_seed (0), HT_LEVEL_RELAXED);
  ht_par_model_play (f->flood, ask (coach)->move);
  ask (coach);
  watch = g_signal_connect_swapped (f->flood, "notify", G_CALLBACK (assert_no_advice), coach);
  deal_id (f, ROW);
  g_signal_handler_disconnect (f->flood, watch);
}

static void
test_large_boards_claim_nothing (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();
  g_autoptr (HtFloodCoach) coach = ht_flood_coach_new (f->flood, analysis);
  g_autoptr (HtParGame) game =
      ht_par_game_new (ht_board_new_random (&(HtBoardShape){ 60, 60, 8 }, nth_seed (0)));
  g_autoptr (HtSolution) par = ht_solve (game->board, &(HtSolverLimits){ .work = 1 });

  ht_par_model_start (f->flood, ht_par_attempt_new (game, par, &(HtParSource){ 0 }));
  g_assert_false (ask (coach)->certain);
  g_assert_false (ht_flood_coach_get_insight (coach)->certain
                  || ht_flood_coach_get_insight (coach)->only_one);
  g_assert_cmpuint (ht_flood_coach_get_insight (coach)->equals, ==, 0);
}

static void
test_reasons (void)
{
  static const struct
  {
    const char *id;
    const char *moves;
    guint start;
    HtReason reason;
  } cases[] = {
    { "2x1:01", "1", 0, HT_REASON_FLOODS_BOARD },
    { "3x1:012", "12", 0, HT_REASON_FINISHES_COLOR },
    { "4x1:0121", "121", 0, HT_REASON_HEADS_FAR },
    { "14x1:44444441023231", "14", 8, HT_REASON_SETS_UP },
    { "14x1:44444441023231", "12", 8, HT_REASON_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HtParGame) game = parse_id (cases[i].id);

      game->board->start = cases[i].start;
      g_assert_true (ht_parse_moves (game, cases[i].moves, 0, 0, NULL));
      g_assert_cmpint (ht_find_reason (game->board, game->moves), ==, cases[i].reason);
    }
}

static void
test_out_of_reach (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();
  g_autoptr (HtFloodCoach) coach = ht_flood_coach_new (f->flood, analysis);
  g_autoptr (HtFloodReview) review = ht_flood_review_new (f->flood, analysis);

  deal_id (f, ROW);
  play (f, "410");
  g_assert_cmpint (ask (coach)->kind, ==, HT_ADVICE_OUT_OF_REACH);
  play (f, "2");
  ht_par_review_set_mode (HT_PAR_REVIEW (review), HT_REVIEW_MOVES);
  WAIT_UNTIL (ht_par_review_is_decisive (HT_PAR_REVIEW (review)));
  g_assert_cmpuint (ht_review_get_step (HT_REVIEW (review)), ==, 2);

  ht_coach_rewind (HT_COACH (coach));
  WAIT_UNTIL (state (f) == HT_GAME_STATE_PLAYING);
  g_assert_cmpuint (attempt (f)->game->played, ==, 2);
  g_assert_cmpint (ht_par_review_get_mode (HT_PAR_REVIEW (review)), ==, HT_REVIEW_CLOSED);
}

static void
test_live_coach (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();
  g_autoptr (HtFloodCoach) coach = ht_flood_coach_new (f->flood, analysis);

  deal_id (f, ROW);
  g_object_set (coach, "live", TRUE, NULL);
  play (f, "1");
  play (f, "4");
  WAIT_UNTIL (ht_par_coach_get_advice (HT_PAR_COACH (coach))->kind == HT_ADVICE_COSTLY_MOVE);
  g_assert_cmpuint (ht_flood_coach_get_insight (coach)->mistake.better[0], ==, 2);
  play (f, "23");
  g_assert_true (was_hinted (f));
}

static void
review_once (Fixture *f)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();
  g_autoptr (HtFloodReview) review = ht_flood_review_new (f->flood, analysis);

  ht_par_review_set_mode (HT_PAR_REVIEW (review), HT_REVIEW_SOLUTION);
}

static void
test_help_sticks_to_the_board (Fixture *f, gconstpointer unused)
{
  deal_id (f, ROW);
  play (f, "4040");
  ht_game_model_restart (f->model);
  play (f, "4123");
  review_once (f);
  g_assert_false (was_hinted (f));

  /* The same board in other colors, in another run of the program. */
  reopen (f);
  deal_id (f, "4x1:3210,9");
  play (f, "210");
  g_assert_true (was_hinted (f));
  g_assert_cmpuint (ht_ending_get_place (f->ending), ==, 0);
}

static void
test_markers (Fixture *f, gconstpointer unused)
{
  deal_id (f, ROW);
  for (guint cell = 0; cell < 3; cell++)
    g_assert_cmpuint (ht_par_model_toggle_marker (f->flood, cell), ==, cell + 1);
  g_assert_cmpuint (ht_par_model_toggle_marker (f->flood, 1), ==, 0);
  reopen (f);
  g_assert_true (ht_par_model_delete_oldest_marker (f->flood));
  g_assert_cmpuint (g_array_index (attempt (f)->markers, HtMarker, 0).number, ==, 3);
  g_assert_true (ht_par_model_delete_oldest_marker (f->flood));
  g_assert_false (ht_par_model_delete_oldest_marker (f->flood));
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_READY);
}

static void
test_daily_vectors (void)
{
  static const char *const week[] = {
    "10 5 0 1 011004 5edbf99033f17f13c624", "12 6 0 2 430144 7e88b5f0efaa6f2d44d2",
    "15 6 0 2 030242 a5418a37f0735f75b823", "15 6 112 2 540351 75a7a6c5d7363c0874d4",
    "12 8 0 2 311444 122c3b0d0308e1f34da1", "15 6 0 3 310232 1ac2f05459a7c28e8cce",
    "18 6 0 3 553221 8c1d6edb6364f9e49556",
  };
  guint monday = ht_day_parse ("2026-12-21");

  for (guint i = 0; i < G_N_ELEMENTS (week); i++)
    {
      g_autoptr (HtBoard) board = ht_daily_new_board (monday + i);
      g_autofree char *key = ht_board_dup_key (board);
      g_autofree char *cells = ht_print_colors (board->cells, 6);
      g_autofree char *text =
          g_strdup_printf ("%u %u %u %u %s %s", board->width, board->n_colors, board->start,
                           ht_daily_get_level (monday + i), cells, key);

      g_assert_cmpstr (text, ==, week[i]);
    }
}

static guint
streak_on (Fixture *f, guint today)
{
  g_autoptr (HtDailyLog) log = ht_daily_log_ref_for (f->records);

  return ht_daily_log_get_streak (log, today);
}

static void
test_daily_streak (Fixture *f, gconstpointer unused)
{
  static const guint won[] = { 2, 0, 1, 3, 900 };
  guint first = ht_day_parse ("2026-12-30");

  for (guint i = 0; i < G_N_ELEMENTS (won); i++)
    {
      guint day = first + won[i];

      deal_game (f, ht_par_game_new (ht_daily_new_board (day)),
                 (HtParSource){ HT_ORIGIN_DAILY, ht_daily_get_level (day), day });
      g_assert_true (ht_solution_is_proven (attempt (f)->par));
      play_par (f);
    }

  /* The day after, and time zones further west. */
  g_assert_cmpuint (streak_on (f, first + 4), ==, 4);
  g_assert_cmpuint (streak_on (f, first + 2), ==, 4);
  g_assert_cmpuint (streak_on (f, first + 899), ==, 1);
  g_assert_cmpuint (streak_on (f, first + 898), ==, 1);

  /* The last was won under a wrong clock. */
  g_assert_cmpuint (streak_on (f, first + 5), ==, 0);
  g_assert_cmpuint (streak_on (f, first + 897), ==, 0);
}

static void
test_a_won_daily_stays_won (Fixture *f, gconstpointer unused)
{
  deal_game (f, parse_id (ROW), (HtParSource){ HT_ORIGIN_DAILY, HT_LEVEL_EASY, 700000 });
  play (f, "123");
  ht_game_model_undo (f->model);
  play (f, "40");
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_LOST);
  /* A daily would not stay in the fixture's slot. */
  deal_id (f, ROW);
  reopen (f);
  g_assert_cmpuint (streak_on (f, 700000), ==, 1);
}

static void
test_statistics (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtStatistics) statistics = ht_statistics_new (f->records);
  const HtTotals *totals = ht_statistics_get_totals (statistics);

  deal_id (f, ROW);
  play (f, "4123");
  ht_game_model_undo (f->model);
  play (f, "3");
  ht_game_model_restart (f->model);
  play (f, "123");
  deal_id (f, "3x1:012,2");
  play (f, "21");
  deal_id (f, "2x1:01,2");
  play (f, "1");
  deal_seed (f, (HtBoardShape){ 3, 3, 3 }, 1, HT_LEVEL_EASY);
  play_par (f);

  g_assert_cmpuint (totals->played, ==, 5);
  g_assert_cmpuint (totals->won, ==, 4);
  g_assert_cmpuint (totals->crowns, ==, 3);
  g_assert_cmpuint (totals->streak, ==, 2);
  g_assert_cmpuint (totals->best_streak, ==, 2);

  ht_statistics_choose_table (statistics, "3x3c3-top-left");
  g_assert_cmpuint (ht_statistics_get_samples (statistics)->len, ==, 1);
  ht_statistics_choose_table (statistics, "imported");
  g_assert_cmpuint (ht_statistics_get_table_totals (statistics)->highest, ==, 4);
  g_assert_cmpuint (ht_statistics_get_table_totals (statistics)->sum, ==, 4 + 3 + 2 + 1);
  g_assert_cmpuint (ht_statistics_get_samples (statistics)->len, ==, 2);
  g_assert_cmpfloat (g_array_index (ht_statistics_get_samples (statistics), HtSample, 1).average,
                     ==, 0.5);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_flood_test ("/coach/marks-add-up", test_marks_add_up);
  add_flood_test ("/coach/getters-start-nothing", test_getters_start_nothing);
  add_flood_test ("/coach/hints-after-a-detour", test_hints_after_a_detour);
  add_flood_test ("/coach/advice-goes-first", test_advice_goes_first);
  add_flood_test ("/coach/large-boards-claim-nothing", test_large_boards_claim_nothing);
  g_test_add_func ("/coach/reasons", test_reasons);
  add_flood_test ("/coach/out-of-reach", test_out_of_reach);
  add_flood_test ("/coach/live", test_live_coach);
  add_flood_test ("/coach/help-sticks-to-the-board", test_help_sticks_to_the_board);
  add_flood_test ("/markers", test_markers);
  g_test_add_func ("/daily/vectors", test_daily_vectors);
  add_flood_test ("/daily/streak", test_daily_streak);
  add_flood_test ("/daily/won-stays-won", test_a_won_daily_stays_won);
  add_flood_test ("/statistics", test_statistics);
  return g_test_run ();
}
