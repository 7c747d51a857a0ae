/* What each release stored opens whole. The samples are never edited. */

#include "controller-fixture.h"
#include "model/drop/ht-drop-model.h"
#include "model/flood/coach/ht-topic.h"
#include "model/flood/daily/ht-daily-log.h"
#include "model/packs/ht-pack-progress.h"
#include "model/snake/ht-snake-model.h"
#include "rules/flood/ht-daily.h"
#include "store/ht-bundled-boards.h"
#include "store/ht-record.h"
#include "support.h"
#include "view/drop/ht-drop-text.h"
#include "view/duel/ht-duel-text.h"
#include "view/flood/coach/ht-habit-text.h"
#include "view/packs/ht-pack-text.h"
#include "view/snake/ht-snake-text.h"

/* Takes @text. */
static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_nothing_is_lost (Fixture *f, gconstpointer version)
{
  g_autoptr (GVariant) scores = g_settings_get_value (f->settings, "high-scores");
  g_autofree char *history = read_data ("history");
  g_auto (GStrv) lines = g_strsplit (history, "\n", 0);
  g_autofree char *history_after = NULL;
  g_autofree char *events = NULL;

  g_assert_cmpuint (g_variant_n_children (scores), >, 0);
  start (f);
  for (const char *const *game = (const char *[]){ GAMES, NULL }; *game != NULL; game++)
    {
      go (f, *game);
      WAIT_UNTIL (ht_game_model_is_dealt (f->model));
    }
  quit (f);
  g_assert_cmphex (f->failures, ==, 0);

  assert_stored_scores (f, scores);
  history_after = read_data ("history.old-1");
  g_assert_cmpstr (history_after, ==, history);

  /* Every field of every line. */
  events = read_events ("progress.db");
  for (guint i = 0; *lines[i] != '\0'; i++)
    {
      g_autoptr (GVariant) record = ht_dictionary_parse (lines[i], strlen (lines[i]));
      g_autoptr (GVariantDict) fields = g_variant_dict_new (record);
      g_autoptr (GBytes) packed = ht_record_pack (record);
      g_autoptr (GVariant) sorted =
          g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, packed, FALSE));
      g_autofree char *line = g_variant_print (sorted, FALSE);

      assert_same_fields (sorted, record);
      /* A clearing gets one more, which comes first. */
      g_assert_nonnull (strstr (events, line + ht_record_is (fields, "clear-scores")));
    }
}

static void
test_v1 (Fixture *f, gconstpointer version)
{
  g_autoptr (HtDailyLog) log = NULL;
  const HtMarker *marker;

  start (f);
  g_assert_cmpstr (ht_game_controller_get_slot (f->controller), ==, "snake/solo");
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, HT_GAME_STATE_PAUSED);
  assert_results (f, "Length 1");

  go (f, "drop");
  g_assert_cmpuint (ht_drop_model_get_position (HT_DROP_MODEL (f->model))->plays_left, ==, 8);
  assert_results (f, "867 points");

  go (f, "flood");
  assert_card (f, "1 of 4 moves");
  activate (f, "redo");
  assert_card (f, "2 of 4 moves");
  g_assert_cmpuint (get_attempt (f)->markers->len, ==, 1);
  marker = &g_array_index (get_attempt (f)->markers, HtMarker, 0);
  g_assert_true (marker->cell == 3 && marker->number == 1);
  assert_results (f, "20 moves · Par 20; 4 moves · Par 3");
  log = ht_daily_log_ref_for (get_records (f));
  g_assert_cmpint (ht_daily_log_get_state (log, ht_day_parse ("2026-12-25")), ==, HT_DAY_WON);

  /* Its results have no game in them. */
  open_result (f, "play-again", 1);
  assert_card (f, "2 of 4 moves");
}

static void
assert_ending (Fixture *f, const char *game, guint index, HtGameState state)
{
  go (f, game);
  open_result (f, "show-past-game", index);
  g_assert_null (ht_game_controller_get_slot (f->controller));
  g_assert_cmpint (ht_game_model_get_state (f->model), ==, state);
}

static void
test_v2 (Fixture *f, gconstpointer version)
{
  g_autofree char *advice = NULL;

  start (f);
  g_assert_cmpstr (ht_game_controller_get_slot (f->controller), ==, "daily/2024-01-02");
  assert_card (f, "5 of 25 moves");
  g_assert_cmpuint (get_attempt (f)->source.to_beat, ==, 21);
  advice = ht_habit_text_advice (get_records (f));
  g_assert_true (g_str_has_prefix (advice, "In the game that you reviewed\n"));

  assert_ending (f, "flood", 0, HT_GAME_STATE_WON);
  assert_card (f, "Flooded in 3");
  assert_ending (f, "flood", 1, HT_GAME_STATE_WON);
  assert_card (f, "Flooded in 14");
  activate (f, "review");
  assert_actions (f, "select-move");
  assert_ending (f, "drop", 0, HT_GAME_STATE_LOST);
  assert_ending (f, "snake", 0, HT_GAME_STATE_LOST);

  go (f, "flood");
  assert_card (f, "1 of 4 moves");
}

static void
test_v3 (Fixture *f, gconstpointer version)
{
  g_autoptr (HtPackProgress) log = NULL;

  start (f);
  assert_card (f, "2 of 14 moves");
  g_assert_true (get_attempt (f)->source.pack == ht_pack_find ("walls"));
  g_assert_cmpuint (get_attempt (f)->source.number, ==, 2);
  log = ht_pack_progress_new (ht_pack_find ("walls"), get_records (f), get_records (f));
  assert_text (ht_pack_text_progress (ht_pack_progress_count (log)), "1 of 25 solved");
  go (f, "puzzles/81d891e5d7eb87c48c53");
  assert_card (f, "Flooded in 7");

  go (f, "flood");
  assert_card (f, "Flooded in 10");
  g_assert_cmpuint (ht_ending_get_place (get_ending (f)), ==, 1);
  g_assert_cmphex (
      g_settings_get_flags (ht_game_controller_get_settings (f->controller), "lessons-done"), ==,
      1U << HT_TOPIC_FLOOD | 1U << HT_TOPIC_WAIT);

  go (f, "duel");
  assert_text (ht_duel_text_prompt (HT_DUEL_MODEL (f->model)), "Player 2 to move · From top right");
  assert_text (ht_duel_text_record (get_records (f), HT_OPPONENT_PERSON),
               "Player 1: 1 · Player 2: 0 · Drawn: 0");
}

static void
test_v4 (Fixture *f, gconstpointer version)
{
  const HtSnakeGame *game;

  start (f);
  assert_card (f, "Round 2");
  game = ht_snake_model_get_position (HT_SNAKE_MODEL (f->model));
  assert_text (ht_snake_text_table (&game->arena.field, game->lineup),
               "Rivals · Sharp ×2 · 10 × 10 · Fast");
  assert_results (f, "Won 0 of 4 rounds");

  go (f, "drop");
  assert_text (ht_drop_text_progress (ht_drop_model_get_position (HT_DROP_MODEL (f->model))),
               "3 blocks left");
  assert_results (f, "17 points");
}

static void
test_v5 (Fixture *f, gconstpointer version)
{
  g_autoptr (GVariant) scores = g_settings_get_value (f->settings, "high-scores");
  g_autoptr (HtDailyLog) log = NULL;
  g_autofree char *advice = NULL;

  start (f);
  for (guint seed = 1; seed <= 2; seed++, activate (f, "bring-back"))
    {
      g_assert_cmpuint (ht_drop_model_get_attempt (HT_DROP_MODEL (f->model))->seed, ==, seed);
      g_assert_cmpuint (ht_game_model_get_log (f->model)->played, ==, seed);
    }

  go (f, "flood");
  assert_card (f, "2 of 6 moves");
  assert_results (f, "3 moves · Par 3; 14 moves · Par 14; 7 moves · Par 7");
  g_assert_cmpuint (count_high_scores (get_records (f)), ==, 2);
  advice = ht_habit_text_advice (get_records (f));
  g_assert_nonnull (advice);
  log = ht_daily_log_ref_for (get_records (f));
  g_assert_cmpint (ht_daily_log_get_state (log, ht_day_parse ("2024-01-01")), ==, HT_DAY_WON);
  assert_ending (f, "flood", 0, HT_GAME_STATE_WON);
  g_clear_object (&log);
  quit (f);
  g_assert_cmphex (f->failures, ==, 0);
  assert_stored_scores (f, scores);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  add_sample_test ("/samples/v1/opens", "v1", test_v1);
  add_sample_test ("/samples/v1/nothing-is-lost", "v1", test_nothing_is_lost);
  add_sample_test ("/samples/v2/opens", "v2", test_v2);
  add_sample_test ("/samples/v2/nothing-is-lost", "v2", test_nothing_is_lost);
  add_sample_test ("/samples/v3/opens", "v3", test_v3);
  add_sample_test ("/samples/v3/nothing-is-lost", "v3", test_nothing_is_lost);
  add_sample_test ("/samples/v4/opens", "v4", test_v4);
  add_sample_test ("/samples/v4/nothing-is-lost", "v4", test_nothing_is_lost);
  add_sample_test ("/samples/v5/opens", "v5", test_v5);
  return g_test_run ();
}
