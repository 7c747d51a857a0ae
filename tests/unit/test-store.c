/* Scores, the settings' copy, unwritable disks, and two instances on one folder. */

#include "store-fixture.h"

#include <glib/gstdio.h>

#include "model/flood/daily/ht-daily-log.h"
#include "model/par/ht-par-result.h"
#include "model/records/ht-ending.h"
#include "model/records/ht-statistics.h"
#include "store/drop/ht-drop-codec.h"
#include "store/flood/ht-flood-codec.h"
#include "store/ht-record.h"
#include "store/ht-store-private.h"
#include "store/snake/ht-snake-codec.h"

static gsize
count_stored_scores (GSettings *settings)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, "high-scores");

  return g_variant_n_children (stored);
}

static void
test_ranking (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store = new_store (settings);

  for (guint board = 0; board < 12; board++)
    {
      record (store, "a", board, board % 2, 20 - board);
      record (store, "b", 100 + board % 2, 0, 0);
    }
  assert_scores (store, "a", "10 8 6 4 2 0 11 9 7 5");
  assert_scores (store, "b", "100 101");
  close_store (store);
}

static void
test_either_copy_mends_the_scores (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store = new_store (settings);

  record (store, "a", 1, 5, 0);
  record (store, "a", 2, 4, 0);
  close_store (store);

  g_settings_set_value (settings, "high-scores",
                        g_variant_new_parsed ("[{'rank': <'nonsense'>}, {}]"));
  store = new_store (settings);
  assert_scores (store, "a", "2 1");
  close_store (store);

  remove_database ();
  store = new_store (settings);
  assert_scores (store, "a", "2 1");
  close_store (store);
}

static void
test_cleared_scores_stay_cleared (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GVariant) before = NULL;
  HtStore *store = new_store (settings);

  record (store, "a", 1, 1, 0);
  ht_store_flush (store);
  before = g_settings_get_value (settings, "high-scores");
  ht_records_clear_scores (get_flood_records (store));
  record (store, "a", 2, 2, 0);
  close_store (store);

  /* As after a crash between the history and the settings. */
  g_settings_set_value (settings, "high-scores", before);
  store = new_store (settings);
  assert_scores (store, "a", "2");
  close_store (store);
}

static void
record_at (HtStore *store, const char *id, gint64 time)
{
  g_autoptr (HtResult) result = ht_par_result_new (
      &(HtOutcome){ id, id, "a", .time = time, .won = TRUE }, &(HtParFigures){ 0 });

  ht_records_add_result (get_flood_records (store), result);
}

static void
test_no_clock_decides_what_was_cleared (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GVariant) before = NULL;
  g_autoptr (HtResult) latest = NULL;
  HtStore *store = new_store (settings);

  record_at (store, "future", g_get_real_time () + 999 * G_TIME_SPAN_DAY);
  close_store (store);
  before = g_settings_get_value (settings, "high-scores");

  /* Only the settings have it, and then they miss the clearing. */
  remove_database ();
  store = new_store (settings);
  assert_scores (store, "a", "future");
  ht_records_clear_scores (get_flood_records (store));
  record_at (store, "present", g_get_real_time ());
  record_at (store, "past", 1);
  close_store (store);
  g_settings_set_value (settings, "high-scores", before);
  close_store (new_store (settings));

  store = new_store (settings);
  assert_scores (store, "a", "past present");
  latest = ht_records_dup_first (get_flood_records (store), HT_RESULTS_LATEST, NULL);
  g_assert_cmpstr (ht_result_get_outcome (latest)->id, ==, "past");
  close_store (store);
}

static void
test_answers_are_the_same_before_a_commit (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store = new_store (settings);
  HtRandom random = new_random ();

  for (guint round = 0; round < 60; round++)
    {
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;

      for (guint i = 0; i < 3; i++)
        if (ht_random_below (&random, 12) == 0)
          ht_records_clear_scores (get_flood_records (store));
        else if (ht_random_below (&random, 4) == 0)
          ht_records_add_tally (get_flood_records (store), i == 0 ? "1" : "2",
                                &(HtTally){ { round } });
        else
          record (store, "a", ht_random_below (&random, 15), ht_random_below (&random, 9), 0);
      before = describe_records (store);
      ht_store_write (store);
      after = describe_records (store);
      g_assert_cmpstr (before, ==, after);
    }
  g_assert_cmpuint (count_results (get_flood_records (store)), <=, 15);
  close_store (store);
}

static void
test_failed_writes_are_told_once_and_retried (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *blocker = data_path ("data");
  g_auto (GStrv) waiting = NULL;
  HtStore *store;

  /* A file in the folder's place stops even root. */
  write_data ("data", "");
  for (guint run = 0; run < 2; run++)
    {
      store = new_store_in ("data", settings);
      for (guint board = 2 * run; board < 2 * run + 2; board++)
        {
          record (store, "a", board, board, 0);
          ht_store_write (store);
          g_assert_cmphex (take_problems (store), ==,
                           board % 2 == 0 ? 1U << HT_STORE_ERROR_NOT_WRITABLE : 0);
          g_assert_cmpuint (count_results (get_flood_records (store)), ==, board + 1);
        }
      if (run == 0)
        close_store (store);
    }
  play_in (store, "flood", "x", 1);

  /* With no further move. */
  g_assert_cmpint (g_remove (blocker), ==, 0);
  WAIT_UNTIL (store->n_failures == 0);
  assert_query ("data/" DATABASE,
                "SELECT count(*) FROM facts WHERE kind = 'result' UNION ALL SELECT slot FROM saves",
                "4 flood");
  waiting = g_settings_get_strv (settings, "unwritten-history");
  g_assert_null (waiting[0]);
  close_store (store);
}

static void
test_busy_is_not_damaged (void)
{
  static const char *const locks[] = { "BEGIN IMMEDIATE",
                                       "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE" };
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *path = data_path (DATABASE);

  close_store (new_store (settings));
  for (guint i = 0; i < G_N_ELEMENTS (locks); i++)
    {
      HtSql *other = ht_sql_open (path, SQLITE_OPEN_READWRITE, NULL);
      HtStore *store;

      g_assert_true (ht_sql_script (other, locks[i]));
      store = new_store (settings);
      record (store, "a", i, i, 0);
      WAIT_UNTIL (store->n_failures > 1);
      g_assert_cmpuint (count_results (get_flood_records (store)), >=, 1);
      ht_sql_close (other);
      WAIT_UNTIL (store->n_failures == 0);
      g_assert_cmpuint (count_results (get_flood_records (store)), ==, i + 1);
      g_assert_cmphex (take_problems (store), ==, 0);
      close_store (store);
    }
  g_assert_false (has_data (DATABASE ".damaged-1"));
}

static void
test_two_instances_lose_nothing (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *first = new_store (settings);
  HtStore *second = new_store (settings);
  guint n_revisions = 0;

  play_in (first, "flood", "x", 1);
  play_in (second, "flood", "idle", 0);
  g_assert_cmphex (take_problems (second), ==, 0);
  assert_games (first, "flood", "x:1");

  play_in (second, "flood", "y", 2);
  g_assert_cmphex (take_problems (second), ==, 1U << HT_STORE_ERROR_SAVE_DISPLACED);
  g_signal_connect_swapped (get_flood_records (first), "revised", G_CALLBACK (count_call),
                            &n_revisions);
  record (first, "a", 1, 1, 0);
  record (second, "a", 2, 2, 0);
  WAIT_UNTIL (n_revisions > 0);
  close_store (first);
  close_store (second);

  first = new_store (settings);
  assert_games (first, "flood", "y:2 x:1");
  assert_scores (first, "a", "1 2");
  close_store (first);
}

static void
test_unknown_data_is_kept (void)
{
  const char *common =
      "'kind': <'result'>, 'time': <int64 1>, 'id': <'1'>, 'board': <'1'>, 'table': <'a'>, 'rank': <[int64 0]>";
  g_autofree char *text = g_strdup_printf (
      "[{%s, 'version': <uint32 1>, 'game': <'chess'>}, {%s, 'version': <uint32 1>, 'game': <'flood'>, 'wind': <7>}, {'version': <uint32 2>}]",
      common, common);
  g_autoptr (GVariant) before = g_variant_parse (G_VARIANT_TYPE ("aa{sv}"), text, NULL, NULL, NULL);
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GVariant) after = NULL;
  g_autofree char *printed = NULL;
  HtStore *store;

  g_settings_set_value (settings, "high-scores", before);
  store = new_store (settings);
  record (store, "a", 2, 5, 0);
  close_store (store);
  g_assert_cmpuint (count_stored_scores (settings), ==, 4);

  /* The score that only the settings had is in the history by now. */
  g_settings_reset (settings, "high-scores");
  close_store (new_store (settings));
  after = g_settings_get_value (settings, "high-scores");
  printed = g_variant_print (after, FALSE);
  g_assert_nonnull (strstr (printed, "'wind': <7>"));
}

static void
test_many_scores_are_copied_on_quit (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store = new_store (settings);

  for (guint board = 0; board < 300; board++)
    record (store, (const char[]){ (char) ('A' + board % 50), '\0' }, board, board, 0);
  WAIT_UNTIL (store->copying == 0);
  g_assert_cmpuint (count_stored_scores (settings), ==, 0);
  close_store (store);
  g_assert_cmpuint (count_stored_scores (settings), ==, 300);

  remove_database ();
  store = new_store (settings);
  assert_scores (store, "B", "1 51 101 151 201 251");
  g_assert_cmpuint (count_results (get_flood_records (store)), ==, 0);
  close_store (store);
}

static void
test_long_statistics_come_in_parts (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *history = make_history (0, 1001, 2);
  HtStatistics *statistics;
  HtStore *store;

  write_data ("history", history);
  store = new_store (settings);
  statistics = ht_statistics_new (get_flood_records (store));
  ht_statistics_choose_table (statistics, "t1");
  g_assert_true (ht_statistics_is_counting (statistics));
  WAIT_UNTIL (!ht_statistics_is_counting (statistics));
  g_assert_cmpuint (ht_statistics_get_totals (statistics)->best_streak, ==, 1001);
  g_assert_cmpuint (ht_statistics_get_samples (statistics)->len, ==, 500);
  g_object_unref (statistics);
  close_store (store);
}

static int
count_step (void *n_steps)
{
  (*(guint *) n_steps)++;
  return 0;
}

/* The steps of SQLite's machine for a game and a look at each screen. */
static guint
measure_work (const char *folder, guint n_results, gboolean cleared)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *history = make_history (0, n_results, 2);
  g_autofree char *name = g_build_filename (folder, "history", NULL);
  guint n_steps = 0;
  HtRecords *records;
  HtStore *store;
  HtTally sum;

  write_data (name, history);
  store = new_store_in (folder, settings);
  records = get_flood_records (store);
  if (cleared)
    ht_records_clear_scores (records);
  ht_store_flush (store);

  sqlite3_progress_handler (store->database->sql->handle, 1, count_step, &n_steps);
  ht_records_add_help (records, "7");
  ht_records_add_tally (records, "7", &(HtTally){ 0 });
  play_in (store, "flood", "x", 3);
  record (store, "t0", 7, 1, 0);
  ht_store_write (store);
  assert_games (store, "flood", "x:3");
  g_ptr_array_unref (ht_records_list (records, HT_RESULTS_SCORES, "t0", G_MAXUINT));
  ht_settings_copy_is_quick (store->copy);
  g_object_unref (ht_daily_log_ref_for (records));
  g_ptr_array_unref (ht_records_list (records, HT_RESULTS_LATEST, NULL, 10));
  g_ptr_array_unref (ht_records_list (records, HT_RESULTS_WINS, "7", 1));
  g_strfreev (ht_records_list_keys (records, HT_RESULTS_SCORES, ""));
  g_object_unref (ht_statistics_new (records));
  ht_records_get_balance (records, "imported");
  ht_records_sum_tallies (records, 10, &sum);
  ht_settings_copy_share_lessons (store->copy);
  sqlite3_progress_handler (store->database->sql->handle, 0, NULL, NULL);
  close_store (store);
  return n_steps;
}

static void
test_no_screen_searches_the_history (void)
{
  g_assert_cmpuint (measure_work ("a", 1200, FALSE), <=, measure_work ("b", 600, FALSE) + 100);
  g_assert_cmpuint (measure_work ("c", 1200, TRUE), <=, measure_work ("d", 600, TRUE) + 100);
}

/* Results are typed in between, and must still be ranked and written as version 1 did it. */
static void
test_results_are_written_as_released (void)
{
  const HtCodec *const codecs[] = { &ht_flood_codec, &ht_drop_codec, &ht_snake_codec, NULL };
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "samples/v1/data/history", NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  guint n_results = 0;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", 0);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (GVariant) line = ht_dictionary_parse (lines[i], strlen (lines[i]));
      g_autoptr (GVariantDict) fields = g_variant_dict_new (line);
      g_autoptr (HtResult) result = NULL;
      g_autoptr (GVariant) again = NULL;
      g_autofree char *printed = NULL;
      g_autoptr (GVariant) written = NULL;
      const HtCodec *codec = ht_codec_find (codecs, ht_dictionary_get_string (fields, "game"));

      result = ht_record_to_result (fields, codec);
      if (result == NULL)
        continue;
      ht_result_judge (result, FALSE, FALSE);
      again = ht_record_from_result (result, codec);
      printed = g_variant_print (again, FALSE);
      written = ht_dictionary_parse (printed, strlen (printed));
      assert_same_fields (written, line);
      n_results++;
    }
  g_assert_cmpuint (n_results, ==, 4);
}

static void
test_waiting_has_a_deadline (void)
{
  if (g_test_subprocess ())
    {
      patience = G_TIME_SPAN_MILLISECOND;
      WAIT_UNTIL (patience == 0);
    }
  g_test_trap_subprocess (NULL, G_TIME_SPAN_MINUTE, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_stderr ("*Timed out at *patience == 0*");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/store/ranking", test_ranking);
  g_test_add_func ("/store/either-copy-mends-the-scores", test_either_copy_mends_the_scores);
  g_test_add_func ("/store/cleared-scores-stay-cleared", test_cleared_scores_stay_cleared);
  g_test_add_func ("/store/no-clock-decides-what-was-cleared",
                   test_no_clock_decides_what_was_cleared);
  g_test_add_func ("/store/answers-are-the-same-before-a-commit",
                   test_answers_are_the_same_before_a_commit);
  g_test_add_func ("/store/failed-writes-are-told-once-and-retried",
                   test_failed_writes_are_told_once_and_retried);
  g_test_add_func ("/store/busy-is-not-damaged", test_busy_is_not_damaged);
  g_test_add_func ("/store/two-instances-lose-nothing", test_two_instances_lose_nothing);
  g_test_add_func ("/store/unknown-data-is-kept", test_unknown_data_is_kept);
  g_test_add_func ("/store/many-scores-are-copied-on-quit", test_many_scores_are_copied_on_quit);
  g_test_add_func ("/store/long-statistics-come-in-parts", test_long_statistics_come_in_parts);
  g_test_add_func ("/store/no-screen-searches-the-history", test_no_screen_searches_the_history);
  g_test_add_func ("/store/results-are-written-as-released", test_results_are_written_as_released);
  g_test_add_func ("/store/waiting-has-a-deadline", test_waiting_has_a_deadline);
  return g_test_run ();
}
