#include "support.h"

#include <glib/gstdio.h>

#include "model/ht-game-model.h"
#include "store/ht-history.h"

static void
record (HtStore *store, const char *table, guint board, gint64 first, gint64 second)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);
  g_autofree char *id = g_strdup_printf ("%u", board);

  g_variant_dict_insert (&fields, "id", "s", id);
  g_variant_dict_insert (&fields, "board", "s", id);
  g_variant_dict_insert (&fields, "table", "s", table);
  g_variant_dict_insert (&fields, "from-the-future", "b", TRUE);
  ht_result_set_rank (&fields, (const gint64[]){ first, second }, 2);
  ht_store_record (store, HT_RECORD_RESULT, "flood", &fields);
}

static void
assert_scores (HtStore *store, const char *table, const char *expected)
{
  const GPtrArray *scores = ht_store_get_scores (store);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < scores->len; i++)
    {
      const HtRecord *score = scores->pdata[i];

      g_assert_true (ht_fields_get_boolean (score->fields, "from-the-future"));
      if (g_str_equal (score->table, table))
        g_string_append_printf (ids, "%s ", score->id);
    }
  g_assert_cmpstr (g_strchomp (ids->str), ==, expected);
}

static void
write_data (const char *name, const char *text)
{
  g_autofree char *folder = data_path (NULL);
  g_autofree char *path = data_path (name);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static char *
read_data (const char *name)
{
  g_autofree char *path = data_path (name);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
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
  g_assert_cmpuint (ht_store_get_place (store, "6"), ==, 3);
  g_assert_cmpuint (ht_store_get_place (store, "1"), ==, 0);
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
  ht_store_clear_scores (store, "flood");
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
  g_assert_cmpuint (ht_store_get_history (store)->len, ==, 1);
  close_store (store);
  text = read_data ("history");
  g_assert_true (g_str_has_prefix (text, junk));
}

static gboolean
accept_any (gpointer data, GVariant *fields)
{
  return TRUE;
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
      g_assert_false (ht_store_load_game (store, "flood", accept_any, NULL));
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
  g_assert_cmpuint (ht_store_get_history (store)->len, ==, 3);
  close_store (store);
}

static void
save_number (HtStore *store, guint number, HtClaim claim)
{
  g_autoptr (GVariant) fields = g_variant_ref_sink (g_variant_new_parsed ("{'n': <%u>}", number));

  ht_store_save_game (store, "flood", fields, claim);
  ht_store_flush (store);
}

static void
assert_number (const char *name, guint number)
{
  g_autofree char *text = read_data (name);
  g_autoptr (GVariant) fields = ht_fields_parse (text, strlen (text));

  g_assert_cmpuint (ht_fields_get_uint (fields, "n"), ==, number);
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
  g_assert_true (ht_store_load_game (second, "flood", accept_any, NULL));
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
  g_assert_false (ht_store_load_game (store, "flood", accept_any, NULL));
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

  ht_store_get_history (store);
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
  ht_store_note_help (store, "flood", "7");
  ht_store_clear_scores (store, "flood");
  record (store, "a", 2, 2, 0);
  close_store_with_read_only_history (store);

  for (guint run = 0; run < 3; run++)
    {
      store = (run == 0 ? new_store_with_read_only_history : new_store) (settings);
      assert_scores (store, "a", "2");
      g_assert_true (ht_history_has (ht_store_get_history (store), HT_RECORD_HELP, "7"));
      g_assert_cmpuint (ht_store_get_history (store)->len, ==, 4);
      (run == 0 ? close_store_with_read_only_history : close_store) (store);
    }
  waiting = g_settings_get_strv (settings, "unwritten-history");
  g_assert_null (waiting[0]);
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
  g_test_add_func ("/support/waiting-has-a-deadline", test_waiting_has_a_deadline);
  return g_test_run ();
}
