#include "flood-fixture.h"

#include "model/ht-undoable.h"

/* One row, so that each move gains one cell: par is 3, by 1, 2, 3. */
#define ROW "4x1c5:0123,4"

static const HtBoardShape classic = { 15, 15, 6, HT_START_TOP_LEFT };

static void
log_filled (GString *log, const HtFill *fill)
{
  g_string_append_printf (log, "filled(%u>%u,+%u) ", fill->old_color, fill->color, fill->n_gained);
}

static void
log_finished (GString *log)
{
  g_string_append (log, "finished ");
}

static void
log_changed (GString *log)
{
  g_string_append (log, "changed ");
}

static void
test_signals (Fixture *f, gconstpointer unused)
{
  g_autoptr (GString) log = g_string_new (NULL);

  deal_id (f, "3x1c4:012,4");
  g_signal_connect_swapped (f->model, "filled", G_CALLBACK (log_filled), log);
  g_signal_connect_swapped (f->model, "finished", G_CALLBACK (log_finished), log);
  g_signal_connect_swapped (f->model, "changed", G_CALLBACK (log_changed), log);

  g_assert_false (ht_flood_model_play (f->flood, 0));
  g_assert_false (ht_flood_model_play (f->flood, 4));
  play (f, "312");
  g_assert_false (ht_flood_model_play (f->flood, 1));
  g_assert_cmpstr (
      log->str, ==,
      "filled(0>3,+0) changed filled(3>1,+1) changed filled(1>2,+1) finished changed ");
  g_assert_cmpuint (attempt (f)->game->played, ==, 3);
}

static void
test_endings (Fixture *f, gconstpointer unused)
{
  deal_id (f, ROW);
  play (f, "4123");
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_WON);

  deal_id (f, "4x1c5:0132,4");
  play (f, "404");
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_PLAYING);
  play (f, "1");
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_LOST);
  g_assert_false (ht_flood_model_play (f->flood, 3));

  ht_flood_model_play_on (f->flood);
  play (f, "32");
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_LOST);
  g_assert_false (ht_flood_model_can_play_on (f->flood));
  g_assert_cmpuint (ht_store_get_scores (f->store)->len, ==, 1);
}

static void
test_undo_survives_reopening (Fixture *f, gconstpointer unused)
{
  deal_id (f, ROW);
  play (f, "12");
  ht_undoable_undo (HT_UNDOABLE (f->model));
  reopen (f);

  g_assert_cmpuint (attempt (f)->game->played, ==, 1);
  ht_undoable_redo (HT_UNDOABLE (f->model));
  g_assert_cmpuint (ht_board_get_color (ht_flood_model_get_position (f->flood)), ==, 2);
  ht_undoable_undo (HT_UNDOABLE (f->model));
  ht_undoable_undo (HT_UNDOABLE (f->model));
  g_assert_false (ht_undoable_can_undo (HT_UNDOABLE (f->model)));
  play (f, "4");
  g_assert_false (ht_undoable_can_redo (HT_UNDOABLE (f->model)));
  g_assert_cmpuint (attempt (f)->undos, ==, 3);
}

static guint
best_moves (Fixture *f)
{
  const GPtrArray *scores = ht_store_get_scores (f->store);

  g_assert_cmpuint (scores->len, ==, 1);
  return ht_fields_get_uint (((const HtRecord *) scores->pdata[0])->fields, "moves");
}

static void
test_one_score_for_a_board (Fixture *f, gconstpointer unused)
{
  deal_id (f, ROW);
  play (f, "4123");
  ht_undoable_undo (HT_UNDOABLE (f->model));
  play (f, "3");
  reopen (f);
  g_assert_cmpuint (best_moves (f), ==, 4);
  g_assert_cmpuint (ht_store_get_history (f->store)->len, ==, 2);

  ht_game_model_restart (f->model);
  play (f, "123");
  g_assert_cmpuint (best_moves (f), ==, 3);
  ht_game_model_restart (f->model);
  play (f, "4123");
  g_assert_cmpuint (best_moves (f), ==, 3);
}

static void
test_solved_import_scores_nothing (Fixture *f, gconstpointer unused)
{
  deal_id (f, "2:1111,3");
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_WON);
  reopen (f);
  g_assert_cmpuint (ht_store_get_history (f->store)->len, ==, 0);
}

static void
test_playing_time (Fixture *f, gconstpointer unused)
{
  deal_id (f, ROW);
  ht_game_model_set_attended (f->model, TRUE);
  fake_now += G_TIME_SPAN_HOUR;
  play (f, "1");
  fake_now += 2 * G_TIME_SPAN_SECOND;
  ht_game_model_set_attended (f->model, FALSE);
  fake_now += G_TIME_SPAN_HOUR;
  reopen (f);
  ht_game_model_set_attended (f->model, TRUE);
  fake_now += G_TIME_SPAN_SECOND;
  play (f, "23");
  fake_now += G_TIME_SPAN_HOUR;
  g_assert_cmpuint (ht_game_model_get_playing_time (f->model), ==, 3000);
}

static void
test_every_deal_can_be_won (Fixture *f, gconstpointer unused)
{
  HtRandom random = { 5 };

  for (guint round = 0; round < 40; round++)
    {
      HtBoardShape shape = { 2 + round % 9, 2 + round % 7, 2 + round % 8, round % HT_N_STARTS };

      deal_seed (f, shape, ht_random_next (&random), HT_LEVEL_PERFECT);
      play_par (f);
      g_assert_cmpint (state (f), ==, HT_GAME_STATE_WON);
    }
}

static void
test_default_board_is_proven (Fixture *f, gconstpointer unused)
{
  for (guint64 seed = 0; seed < 20; seed++)
    {
      deal_seed (f, classic, seed, HT_LEVEL_EASY);
      g_assert_true (ht_solution_is_proven (attempt (f)->par));
    }
}

static void
test_limit_outlives_par (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtFloodGame) game = parse_id ("4x1c5:0123,6");
  g_autoptr (HtSolution) rough = ht_solution_new ((const guint8[]){ 4, 1, 2, 3 }, 4, 1);

  ht_flood_model_start (f->flood, ht_flood_attempt_new (game, rough, &(HtFloodSource){ 0 }));
  WAIT_UNTIL (ht_solution_is_proven (attempt (f)->par));
  g_assert_cmpuint (attempt (f)->par->moves->len, ==, 3);
  g_assert_cmpuint (attempt (f)->game->limit, ==, 6);

  /* Beating the best known is no better than par in the scores. */
  ht_flood_model_start (f->flood, ht_flood_attempt_new (game, rough, &(HtFloodSource){ 0 }));
  play (f, "123");
  g_assert_cmpuint (attempt (f)->par->moves->len, ==, 4);
  g_assert_cmpuint (ht_flood_attempt_get_excess (attempt (f)), ==, 0);
}

static void
test_stale_deal_is_dropped (Fixture *f, gconstpointer unused)
{
  guint n_dealt = 0;

  g_signal_connect_swapped (f->dealer, "dealt", G_CALLBACK (count_call), &n_dealt);
  ht_flood_dealer_deal (f->dealer, parse_id ("2:0110"), &(HtFloodSource){ 0 });
  deal_seed (f, classic, 1, HT_LEVEL_RELAXED);
  ht_store_flush (f->store);
  g_assert_cmpuint (n_dealt, ==, 1);
  g_assert_cmpuint (attempt (f)->game->board->width, ==, 15);
  g_assert_cmpuint (attempt (f)->game->limit, ==, HT_NO_LIMIT);
}

static void
test_next_level (Fixture *f, gconstpointer unused)
{
  const HtLevel levels[] = { HT_LEVEL_EASY, HT_LEVEL_EASY, HT_LEVEL_NORMAL, HT_LEVEL_PERFECT,
                             HT_LEVEL_PERFECT };

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      deal_seed (f, (HtBoardShape){ 5, 5, 4 }, i, levels[i]);
      play_par (f);
      g_assert_cmpint (ht_flood_model_has_outgrown_level (f->flood), ==, i == 1);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_flood_test ("/flood-model/signals", test_signals);
  add_flood_test ("/flood-model/endings", test_endings);
  add_flood_test ("/flood-model/undo-survives-reopening", test_undo_survives_reopening);
  add_flood_test ("/flood-model/one-score-for-a-board", test_one_score_for_a_board);
  add_flood_test ("/flood-model/solved-import-scores-nothing", test_solved_import_scores_nothing);
  add_flood_test ("/flood-model/playing-time", test_playing_time);
  add_flood_test ("/flood-model/every-deal-can-be-won", test_every_deal_can_be_won);
  add_flood_test ("/flood-model/default-board-is-proven", test_default_board_is_proven);
  add_flood_test ("/flood-model/limit-outlives-par", test_limit_outlives_par);
  add_flood_test ("/flood-model/stale-deal-is-dropped", test_stale_deal_is_dropped);
  add_flood_test ("/flood-model/next-level", test_next_level);
  return g_test_run ();
}
