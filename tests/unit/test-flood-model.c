#include "flood-fixture.h"

#include "model/flood/coach/ht-flood-coach.h"
#include "model/flood/coach/ht-flood-review.h"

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
log_rewound (GString *log)
{
  g_string_append (log, "rewound ");
}

static void
log_notify (GString *log, GParamSpec *pspec, GObject *model)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_value_init (&value, G_TYPE_UINT);
  g_object_get_property (model, pspec->name, &value);
  g_string_append_printf (log, "%s=%u ", pspec->name, g_value_get_uint (&value));
}

/* With no store, no dealer and no main loop. */
static void
test_signals (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (HtParModel) model = ht_par_model_new ();
  g_autoptr (HtParGame) game = parse_id ("3x1c4:012,4");
  g_autoptr (HtSolution) par = ht_solution_new ((const guint8[]){ 1, 2 }, 2, 2);

  ht_par_model_start (model, ht_par_attempt_new (game, par, &(HtParSource){ 0 }));
  g_signal_connect_swapped (model, "filled", G_CALLBACK (log_filled), log);
  g_signal_connect_swapped (model, "rewound", G_CALLBACK (log_rewound), log);
  g_signal_connect_swapped (model, "finished", G_CALLBACK (log_finished), log);
  g_signal_connect_swapped (model, "notify::moves", G_CALLBACK (log_notify), log);

  g_assert_false (ht_par_model_play (model, (HtMove){ .color = 0 }));
  g_assert_false (ht_par_model_play (model, (HtMove){ .color = 4 }));
  for (const char *move = "312"; *move != '\0'; move++)
    g_assert_true (ht_par_model_play (model, (HtMove){ .color = *move - '0' }));
  g_assert_false (ht_par_model_play (model, (HtMove){ .color = 1 }));
  ht_game_model_undo (HT_GAME_MODEL (model));
  g_assert_cmpstr (log->str, ==,
                   "moves=1 filled(0>3,+0) moves=2 filled(3>1,+1) "
                   "moves=3 filled(1>2,+1) finished moves=2 rewound ");
}

static void
copy_value (GHashTable *copies, GParamSpec *pspec, GObject *object)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_object_get_property (object, pspec->name, &value);
  if (!G_VALUE_HOLDS_BOXED (&value))
    g_hash_table_insert (copies, pspec, g_strdup_value_contents (&value));
}

/* A binding is only as good as this: what was last notified is what the property holds. */
static void
test_every_change_notifies (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtFloodAnalysis) analysis = ht_flood_analysis_new ();
  g_autoptr (HtFloodReview) review = ht_flood_review_new (f->flood, analysis);
  g_autoptr (HtFloodCoach) coach = ht_flood_coach_new (f->flood, analysis);
  g_autoptr (GHashTable) heard = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) held = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  gpointer objects[] = { f->model, f->ending, review, coach };
  HtRandom random = new_random ();

  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    g_signal_connect_swapped (objects[i], "notify", G_CALLBACK (copy_value), heard);

  for (guint round = 0; round < 3000; round++)
    {
      guint roll = ht_random_below (&random, 24);

      if (round % 100 == 0)
        deal_seed (f, (HtBoardShape){ 4, 4, 4 }, nth_seed (round), round / 100 % HT_N_LEVELS);
      else if (roll < 3)
        ht_game_model_undo (f->model);
      else if (roll < 5)
        ht_game_model_redo (f->model);
      else if (roll == 5)
        ht_game_model_restart (f->model);
      else if (roll < 9)
        ht_par_review_set_mode (HT_PAR_REVIEW (review), roll - 6);
      else if (roll == 9)
        ht_par_model_play_on (f->flood);
      else if (roll == 10)
        ht_coach_hint (HT_COACH (coach));
      else
        ht_par_model_play (f->flood, (HtMove){ .color = roll % 4 });
      g_main_context_iteration (NULL, FALSE);

      for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
        {
          g_autofree GParamSpec **specs =
              g_object_class_list_properties (G_OBJECT_GET_CLASS (objects[i]), NULL);

          for (GParamSpec **spec = specs; *spec != NULL; spec++)
            {
              copy_value (held, *spec, objects[i]);
              if (round == 0)
                copy_value (heard, *spec, objects[i]);
              g_assert_cmpstr (g_hash_table_lookup (heard, *spec), ==,
                               g_hash_table_lookup (held, *spec));
            }
        }
    }
  g_assert_cmpuint (count_results (f->records), >, 10);
  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    g_signal_handlers_disconnect_by_data (objects[i], heard);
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
  g_assert_false (ht_par_model_play (f->flood, (HtMove){ .color = 3 }));

  ht_par_model_play_on (f->flood);
  play (f, "32");
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_LOST);
  g_assert_false (get_flag (f->model, "can-play-on"));
  g_assert_cmpuint (count_scores (f), ==, 1);
}

static void
test_undo_survives_reopening (Fixture *f, gconstpointer unused)
{
  deal_id (f, ROW);
  play (f, "12");
  ht_game_model_undo (f->model);
  reopen (f);

  g_assert_cmpuint (attempt (f)->game->played, ==, 1);
  ht_game_model_redo (f->model);
  g_assert_cmpuint (ht_board_get_color (ht_par_model_get_position (f->flood)), ==, 2);
  ht_game_model_undo (f->model);
  ht_game_model_undo (f->model);
  g_assert_false (get_flag (f->model, "can-undo"));
  play (f, "4");
  g_assert_false (get_flag (f->model, "can-redo"));
  g_assert_cmpuint (ht_game_model_get_log (HT_GAME_MODEL (f->model))->undos, ==, 3);
}

static guint
best_moves (Fixture *f)
{
  g_assert_cmpuint (count_scores (f), ==, 1);
  return ht_par_result_get_figures (ht_ending_get_best (f->ending))->moves;
}

static void
test_one_score_for_a_board (Fixture *f, gconstpointer unused)
{
  deal_id (f, ROW);
  play (f, "4123");
  ht_game_model_undo (f->model);
  play (f, "3");
  reopen (f);
  g_assert_cmpuint (best_moves (f), ==, 4);
  g_assert_cmpuint (count_results (f->records), ==, 1);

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
  g_assert_cmpuint (count_results (f->records), ==, 0);
}

static void
test_playing_time (Fixture *f, gconstpointer unused)
{
  deal_id (f, ROW);
  ht_recorder_set_attended (f->recorder, TRUE);
  fake_now += G_TIME_SPAN_HOUR;
  play (f, "1");
  fake_now += 2 * G_TIME_SPAN_SECOND;
  ht_recorder_set_attended (f->recorder, FALSE);
  fake_now += G_TIME_SPAN_HOUR;
  reopen (f);
  ht_recorder_set_attended (f->recorder, TRUE);
  fake_now += G_TIME_SPAN_SECOND;
  play (f, "23");
  fake_now += G_TIME_SPAN_HOUR;
  g_assert_cmpuint (ht_recorder_get_playing_time (f->recorder), ==, 3000);
}

static void
test_every_deal_can_be_won (Fixture *f, gconstpointer unused)
{
  HtRandom random = new_random ();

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
  for (guint i = 0; i < 20; i++)
    {
      deal_seed (f, classic, nth_seed (i), HT_LEVEL_EASY);
      g_assert_true (ht_solution_is_proven (attempt (f)->par));
    }
}

static void
test_limit_outlives_par (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtParGame) game = parse_id ("4x1c5:0123,6");
  g_autoptr (HtSolution) rough = ht_solution_new ((const guint8[]){ 4, 1, 2, 3 }, 4, 1);

  ht_par_model_start (f->flood, ht_par_attempt_new (game, rough, &(HtParSource){ 0 }));
  WAIT_UNTIL (ht_solution_is_proven (attempt (f)->par));
  g_assert_cmpuint (attempt (f)->par->moves->len, ==, 3);
  g_assert_cmpuint (attempt (f)->game->limit, ==, 6);

  /* Beating the best known is no better than par in the scores. */
  ht_par_model_start (f->flood, ht_par_attempt_new (game, rough, &(HtParSource){ 0 }));
  play (f, "123");
  g_assert_cmpuint (attempt (f)->par->moves->len, ==, 4);
  g_assert_cmpuint (
      ht_par_figures_get_excess (ht_par_result_get_figures (ht_ending_get_result (f->ending))), ==,
      0);
}

static void
test_stale_deal_is_dropped (Fixture *f, gconstpointer unused)
{
  guint n_dealt = 0;

  g_signal_connect_swapped (f->dealer, "dealt", G_CALLBACK (count_call), &n_dealt);
  ht_par_dealer_deal (f->dealer, parse_id ("2:0110"), &(HtParSource){ 0 });
  deal_seed (f, classic, 1, HT_LEVEL_RELAXED);
  ht_store_flush (f->store);
  g_assert_cmpuint (n_dealt, ==, 1);
  g_assert_cmpuint (attempt (f)->game->board->width, ==, 15);
  g_assert_cmpuint (attempt (f)->game->limit, ==, HT_NO_LIMIT);
  play_par (f);
  g_assert_cmpint (state (f), ==, HT_GAME_STATE_WON);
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
      g_assert_cmpint (ht_par_result_outgrows_level (ht_ending_get_result (f->ending), f->records),
                       ==, i == 1);
    }
}

static void
test_slots (Fixture *f, gconstpointer unused)
{
  g_autoptr (HtParModel) other = ht_par_model_new ();
  g_autoptr (HtRecorder) recorder =
      ht_recorder_new (f->store, &ht_flood_codec, HT_GAME_MODEL (other), "other", fake_clock);

  deal_id (f, ROW);
  g_assert_false (ht_recorder_resume (recorder));
  ht_par_model_start (
      other, ht_par_attempt_new (attempt (f)->game, attempt (f)->par, &attempt (f)->source));
  ht_par_model_play (other, (HtMove){ .color = 4 });
  play (f, "12");

  /* Before anything is on the disk, and after. */
  for (guint i = 0; i < 2; i++)
    {
      g_assert_true (ht_recorder_resume (recorder) && ht_recorder_resume (f->recorder));
      g_assert_cmpuint (ht_par_model_get_attempt (other)->game->played, ==, 1);
      g_assert_cmpuint (attempt (f)->game->played, ==, 2);
      ht_store_flush (f->store);
    }
  assert_query ("progress.db", "SELECT slot FROM saves ORDER BY slot", "flood other");
}

static void
test_a_result_and_its_save_are_one (Fixture *f, gconstpointer unused)
{
  const char *both =
      "SELECT running, (SELECT count(*) FROM facts WHERE kind = 'result') FROM saves";

  deal_id (f, ROW);
  play (f, "12");
  ht_store_write (f->store);

  /* The saved game is written first, and must go when its result cannot follow. */
  assert_query (
      "progress.db",
      "CREATE INDEX spoiler ON events (abs(turn - turn - 9223372036854775807 - 1)) WHERE length(record) > 700",
      "");
  play (f, "3");
  ht_store_write (f->store);
  assert_query ("progress.db", both, "1 0");
  assert_query ("progress.db", "DROP INDEX spoiler", "");
  ht_store_write (f->store);
  assert_query ("progress.db", both, "0 1");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/flood-model/signals", test_signals);
  add_flood_test ("/flood-model/every-change-notifies", test_every_change_notifies);
  add_flood_test ("/recorder/slots", test_slots);
  add_flood_test ("/recorder/a-result-and-its-save-are-one", test_a_result_and_its_save_are_one);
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
