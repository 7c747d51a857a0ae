#include "support.h"

#include <glib/gstdio.h>

#include "model/flood/ht-flood-model.h"
#include "model/flood/ht-flood-result.h"
#include "store/drop/ht-drop-codec.h"
#include "store/flood/ht-flood-codec.h"
#include "store/ht-record.h"
#include "store/ht-store-private.h"
#include "store/snake/ht-snake-codec.h"

static HtRecords *
get_records (HtStore *store)
{
  return ht_store_get_records (store, &ht_flood_codec);
}

static guint
count_results (HtStore *store)
{
  return g_list_model_get_n_items (G_LIST_MODEL (get_records (store)));
}

static void
record (HtStore *store, const char *table, guint board, guint moves, guint undos)
{
  g_autofree char *id = g_strdup_printf ("%u", board);
  const HtOutcome outcome = {
    id, id, table, .time = g_get_real_time (), .undos = undos, .won = TRUE
  };
  g_autoptr (HtResult) result = ht_flood_result_new (&outcome, &(HtFloodFigures){ .moves = moves });

  ht_records_add_result (get_records (store), result);
}

static void
assert_scores (HtStore *store, const char *table, const char *expected)
{
  GListModel *scores = ht_records_get_scores (get_records (store));
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (scores); i++)
    {
      g_autoptr (HtResult) score = g_list_model_get_item (scores, i);

      if (g_str_equal (ht_result_get_outcome (score)->table, table))
        g_string_append_printf (ids, "%s ", ht_result_get_outcome (score)->id);
    }
  g_assert_cmpstr (g_strchomp (ids->str), ==, expected);
}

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

  write_data ("history", "");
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
  ht_records_clear_scores (get_records (store));
  record (store, "a", 2, 2, 0);
  close_store (store);

  /* As after a crash between the history and the settings. */
  g_settings_set_value (settings, "high-scores", before);
  store = new_store (settings);
  assert_scores (store, "a", "2");
  close_store (store);
}

static void
test_bad_history_lines_are_kept (void)
{
  const char *junk =
      "\xff\xfe\n{'version': <uint32 9>, 'kind': <'result'>}\n{'version': <uint32 1>, 'ki";
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *text = NULL;
  HtStore *store;

  write_data ("history", junk);
  store = new_store (settings);
  record (store, "a", 1, 1, 0);
  close_store (store);

  store = new_store (settings);
  g_assert_cmpuint (count_results (store), ==, 1);
  close_store (store);
  text = read_data ("history");
  g_assert_true (g_str_has_prefix (text, junk));
}

static gboolean
accept_any (gpointer data, const char *text, GError **error)
{
  return TRUE;
}

static gboolean
resume (HtStore *store)
{
  g_autoptr (HtFloodModel) model = ht_flood_model_new ();
  g_autoptr (HtRecorder) recorder =
      ht_recorder_new (store, &ht_flood_codec, HT_GAME_MODEL (model), "flood", fake_clock);

  return ht_recorder_resume (recorder);
}

static void
test_unreadable_saves_are_set_aside (void)
{
  const char *const saves[] = { "{'version': <uint32 1>, 'cel", "{'version': <uint32 2>}", "" };
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store = new_store (settings);
  guint n_failures = 0;

  g_signal_connect_swapped (store, "failed", G_CALLBACK (count_call), &n_failures);
  for (guint i = 0; i < G_N_ELEMENTS (saves); i++)
    {
      write_data ("flood.save", saves[i]);
      g_assert_false (resume (store));
    }
  for (guint i = 0; i < G_N_ELEMENTS (saves); i++)
    {
      g_autofree char *name = g_strdup_printf ("flood.save.unreadable-%u", i + 1);
      g_autofree char *kept = read_data (name);

      g_assert_cmpstr (kept, ==, saves[i]);
    }
  g_assert_cmpuint (n_failures, ==, 2);
  close_store (store);
}

static void
test_failed_writes_are_told_once_and_retried (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *folder = data_path (NULL);
  HtStore *store = new_store (settings);
  guint n_failures = 0;

  /* A file in the folder's place stops even root. */
  g_mkdir_with_parents (folder, 0700);
  g_rmdir (folder);
  g_assert_true (g_file_set_contents (folder, "", 0, NULL));
  g_signal_connect_swapped (store, "failed", G_CALLBACK (count_call), &n_failures);
  for (guint board = 0; board < 3; board++)
    {
      record (store, "a", board, board, 0);
      ht_store_flush (store);
    }
  g_assert_cmpuint (n_failures, ==, 1);

  g_assert_cmpint (g_remove (folder), ==, 0);
  close_store (store);
  store = new_store (settings);
  g_assert_cmpuint (count_results (store), ==, 3);
  close_store (store);
}

static void
save_number (HtStore *store, guint number, HtClaim claim)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  ht_store_save_slot (store, "flood", text, claim);
  ht_store_flush (store);
}

static void
assert_number (const char *name, guint number)
{
  g_autofree char *text = read_data (name);

  g_assert_cmpuint (g_ascii_strtoull (text, NULL, 10), ==, number);
}

static void
test_saves_that_were_not_loaded_are_kept (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *first = new_store (settings);
  HtStore *second = new_store (settings);
  guint n_told = 0;

  g_signal_connect_swapped (second, "failed", G_CALLBACK (count_call), &n_told);
  save_number (first, 1, HT_CLAIM_INSIST);
  g_assert_true (ht_store_load_slot (second, "flood", accept_any, NULL));
  save_number (first, 2, HT_CLAIM_YIELD);
  save_number (second, 3, HT_CLAIM_YIELD);
  assert_number ("flood.save", 2);
  g_assert_cmpuint (n_told, ==, 0);

  save_number (second, 4, HT_CLAIM_INSIST);
  save_number (second, 5, HT_CLAIM_YIELD);
  assert_number ("flood.save", 5);
  assert_number ("flood.save.other-1", 2);
  g_assert_cmpuint (n_told, ==, 1);
  close_store (first);
  close_store (second);
}

static void
test_a_linked_save_stays_a_link (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *link = data_path ("flood.save");
  g_autofree char *drive = data_path ("drive");
  HtStore *store = new_store (settings);

  write_data ("history", "");
  g_assert_cmpint (symlink ("drive/game", link), ==, 0);
  save_number (store, 1, HT_CLAIM_INSIST);
  g_assert_false (g_file_test (drive, G_FILE_TEST_EXISTS));

  g_assert_cmpint (g_mkdir (drive, 0700), ==, 0);
  write_data ("drive/game", "damaged");
  save_number (store, 2, HT_CLAIM_YIELD);
  assert_number ("drive/game", 2);

  write_data ("drive/game", "damaged");
  g_assert_false (resume (store));
  save_number (store, 3, HT_CLAIM_YIELD);
  assert_number ("drive/game", 3);
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  close_store (store);
}

/* Not even root can append to a folder, so the history changes places with one once it is read. */
static HtStore *
new_store_with_read_only_history (GSettings *settings)
{
  g_autofree char *path = data_path ("history");
  g_autofree char *away = data_path ("away");
  HtStore *store = new_store (settings);

  g_assert_true (g_rename (path, away) == 0 && g_mkdir (path, 0700) == 0);
  return store;
}

static void
close_store_with_read_only_history (HtStore *store)
{
  g_autofree char *path = data_path ("history");
  g_autofree char *away = data_path ("away");

  close_store (store);
  g_assert_true (g_rmdir (path) == 0 && g_rename (away, path) == 0);
}

static void
test_read_only_history (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_auto (GStrv) waiting = NULL;
  HtStore *store = new_store (settings);

  record (store, "a", 1, 1, 0);
  close_store (store);

  store = new_store_with_read_only_history (settings);
  ht_records_add_help (get_records (store), "7");
  ht_records_clear_scores (get_records (store));
  record (store, "a", 2, 2, 0);
  close_store_with_read_only_history (store);

  for (guint run = 0; run < 3; run++)
    {
      store = (run == 0 ? new_store_with_read_only_history : new_store) (settings);
      assert_scores (store, "a", "2");
      g_assert_true (ht_ledger_had_help (
          ht_records_get_ledger (get_records (store)),
          &(HtOutcome){ .id = "new", .board = "7", .time = g_get_real_time () }));
      g_assert_cmpuint (count_results (store), ==, 2);
      (run == 0 ? close_store_with_read_only_history : close_store) (store);
    }
  waiting = g_settings_get_strv (settings, "unwritten-history");
  g_assert_null (waiting[0]);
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
  g_autofree char *path = data_path ("history");
  g_autofree char *next = data_path ("next.save");
  HtStore *store = new_store (settings);

  for (guint board = 0; board < 300; board++)
    record (store, (const char[]){ (char) ('A' + board % 50), '\0' }, board, board, 0);
  WAIT_UNTIL (g_file_test (path, G_FILE_TEST_EXISTS));

  /* A copy would follow that write, and has had its chance once the next one is done. */
  ht_store_save_slot (store, "next", "", HT_CLAIM_INSIST);
  WAIT_UNTIL (g_file_test (next, G_FILE_TEST_EXISTS));
  g_assert_cmpuint (count_stored_scores (settings), ==, 0);
  close_store (store);
  g_assert_cmpuint (count_stored_scores (settings), ==, 300);

  write_data ("history", "");
  store = new_store (settings);
  assert_scores (store, "B", "1 51 101 151 201 251");
  g_assert_cmpuint (count_results (store), ==, 0);
  close_store (store);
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
      g_autoptr (HtResult) result = NULL;
      g_autoptr (GVariant) again = NULL;
      g_autofree char *printed = NULL;
      g_autoptr (GVariant) written = NULL;
      guint game;

      g_assert_true (ht_codec_find (codecs, ht_dictionary_get_string (line, "game"), &game));
      result = ht_record_to_result (line, codecs[game]);
      if (result == NULL)
        continue;
      ht_result_judge (result, FALSE, FALSE);
      again = ht_record_from_result (result, codecs[game]);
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
  g_test_add_func ("/store/bad-history-lines-are-kept", test_bad_history_lines_are_kept);
  g_test_add_func ("/store/unreadable-saves-are-set-aside", test_unreadable_saves_are_set_aside);
  g_test_add_func ("/store/failed-writes-are-told-once-and-retried",
                   test_failed_writes_are_told_once_and_retried);
  g_test_add_func ("/store/saves-that-were-not-loaded-are-kept",
                   test_saves_that_were_not_loaded_are_kept);
  g_test_add_func ("/store/a-linked-save-stays-a-link", test_a_linked_save_stays_a_link);
  g_test_add_func ("/store/read-only-history", test_read_only_history);
  g_test_add_func ("/store/unknown-data-is-kept", test_unknown_data_is_kept);
  g_test_add_func ("/store/many-scores-are-copied-on-quit", test_many_scores_are_copied_on_quit);
  g_test_add_func ("/store/results-are-written-as-released", test_results_are_written_as_released);
  g_test_add_func ("/support/waiting-has-a-deadline", test_waiting_has_a_deadline);
  return g_test_run ();
}
