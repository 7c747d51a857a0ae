/* Export and import. test_progress.py has the commands. */

#include "store-fixture.h"

#include "store/flood/ht-flood-codec.h"
#include "store/ht-store-private.h"

typedef struct
{
  GSettings *settings;
  HtStore *store;
} Computer;

static Computer
open_computer (const char *name)
{
  GSettings *settings = new_settings ();

  return (Computer){ settings, new_store_in (name, settings) };
}

static void
computer_close (Computer *self)
{
  close_store (self->store);
  g_object_unref (self->settings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Computer, computer_close)

static HtAdded
transfer (const Computer *computer, gboolean is_import, const char *name, GError **error)
{
  return transfer_progress (computer->store, is_import, name, error);
}

static HtAdded
carry (const Computer *from, const Computer *to)
{
  return carry_progress (from->store, to->store);
}

static void
assert_alike (const Computer *a, const Computer *b)
{
  g_autofree char *first = describe_records (a->store);
  g_autofree char *second = describe_records (b->store);

  g_assert_cmpstr (first, ==, second);
}

static guint
add_lessons (const Computer *computer, guint more)
{
  g_autoptr (GSettings) settings = g_settings_get_child (computer->settings, "flood");

  g_settings_set_flags (settings, "lessons-done",
                        g_settings_get_flags (settings, "lessons-done") | more);
  return g_settings_get_flags (settings, "lessons-done");
}

static void
test_nothing_on_either_side_is_lost (void)
{
  g_auto (Computer) a = open_computer ("a");
  g_auto (Computer) b = open_computer ("b");
  HtAdded added;

  record (a.store, "t", 1, 1, 0);
  record (b.store, "t", 2, 2, 0);
  add_lessons (&a, 1);
  add_lessons (&b, 4);
  play_in (a.store, "flood", "x", 1);
  play_in (b.store, "flood", "y", 2);
  play_in (a.store, "one", "z", 2);
  play_in (b.store, "one", "untouched", 0);

  transfer (&a, FALSE, "from-a", NULL);
  transfer (&b, FALSE, "from-b", NULL);
  added = transfer (&b, TRUE, "from-a", NULL);
  g_assert_true (added.results == 1 && added.lessons == 1 && added.games == 2);
  transfer (&a, TRUE, "from-b", NULL);
  g_assert_cmpuint (transfer (&b, TRUE, "from-a", NULL).events, ==, 0);
  g_assert_cmpuint (transfer (&b, TRUE, "from-b", NULL).events, ==, 0);

  assert_alike (&a, &b);
  assert_scores (a.store, "t", "1 2");
  g_assert_true (add_lessons (&a, 0) == 5 && add_lessons (&b, 0) == 5);

  /* Going back and forth makes no doubles, and looking at the games brings none back. */
  for (guint round = 0; round < 3; round++)
    {
      assert_games (a.store, "flood", "x:1 y:2");
      assert_games (b.store, "flood", "y:2 x:1");
      assert_games (a.store, "one", "z:2");
      assert_games (b.store, "one", "z:2");
      carry (&a, &b);
      carry (&b, &a);
    }
}

static void
test_a_game_that_another_took_up_is_still_exported (void)
{
  g_auto (Computer) a = open_computer ("a");
  g_auto (Computer) b = open_computer ("b");
  g_auto (Computer) c = open_computer ("c");

  play_in (a.store, "flood", "x", 1);
  carry (&a, &b);
  assert_games (b.store, "flood", "x:1");
  carry (&b, &a);
  g_assert_cmpuint (carry (&a, &c).games, ==, 1);
  g_assert_cmpuint (carry (&a, &c).events, ==, 0);
  assert_games (c.store, "flood", "x:1");
}

static void
test_a_game_that_was_finished_stays_behind (void)
{
  g_auto (Computer) a = open_computer ("a");
  g_auto (Computer) b = open_computer ("b");
  g_autoptr (HtParModel) model = ht_par_model_new ();
  g_autoptr (HtRecorder) recorder =
      ht_recorder_new (a.store, &ht_flood_codec, HT_GAME_MODEL (model), "flood", fake_clock);

  play_in (b.store, "flood", "x", 1);
  play_in (a.store, "flood", "x", 3);
  carry (&b, &a);
  g_assert_true (ht_recorder_resume (recorder) && ht_game_model_is_over (HT_GAME_MODEL (model)));
  g_assert_true (ht_recorder_can_bring_back (recorder));
}

static void
test_damage_here_is_not_blamed_on_the_file (void)
{
  g_autofree char *history = make_history (0, 1000, 1);
  g_autoptr (GBytes) file = NULL;

  for (gboolean is_import = FALSE; is_import <= TRUE; is_import++)
    {
      g_autoptr (GError) error = NULL;
      Computer a;

      write_data (is_import ? "b/history" : "a/history", history);
      a = open_computer (is_import ? "b" : "a");
      if (!is_import)
        {
          transfer (&a, FALSE, "file", NULL);
          file = read_bytes ("file");
        }
      ht_sql_fail (a.store->database->sql, HT_STORE_ERROR_DAMAGED, "");
      transfer (&a, is_import, "file", &error);
      g_assert_error (error, HT_STORE_ERROR, HT_STORE_ERROR_RECOVERING);
      assert_bytes ("file", file);
      WAIT_UNTIL (!ht_store_is_busy (a.store));
      g_assert_cmpuint (count_results (get_flood_records (a.store)), ==, 1000);
      computer_close (&a);
    }
}

static void
test_clearing_takes_only_what_it_had_seen (void)
{
  g_auto (Computer) a = open_computer ("a");
  g_auto (Computer) b = open_computer ("b");

  record (a.store, "t", 1, 1, 0);
  carry (&a, &b);
  record (a.store, "t", 2, 2, 0);
  ht_records_clear_scores (get_flood_records (b.store));
  carry (&a, &b);
  carry (&b, &a);
  assert_scores (a.store, "t", "2");
  assert_alike (&a, &b);
}

static void
test_any_order_gives_the_same (void)
{
  g_auto (Computer) a = open_computer ("a");
  g_auto (Computer) b = open_computer ("b");
  g_auto (Computer) c = open_computer ("c");
  const Computer *all[] = { &a, &b, &c };
  HtRandom random = new_random ();

  for (guint step = 0; step < 150; step++)
    {
      guint which = ht_random_below (&random, 3);
      HtStore *store = all[which]->store;
      guint kind = ht_random_below (&random, 20);

      if (kind == 0)
        ht_records_clear_scores (get_flood_records (store));
      else if (kind == 1)
        carry (all[which], all[(which + 1) % 3]);
      else if (kind < 5)
        ht_records_add_tally (get_flood_records (store), kind == 2 ? "1" : "2",
                              &(HtTally){ { step } });
      else if (kind < 7)
        ht_records_add_attempt (get_flood_records (store), "3", kind == 5 ? "p" : "q", 0);
      else
        record (store, "t", ht_random_below (&random, 25), ht_random_below (&random, 9), 0);
    }
  carry (&a, &b);
  carry (&c, &a);
  carry (&b, &c);
  carry (&b, &a);
  carry (&c, &b);
  assert_alike (&a, &b);
  assert_alike (&a, &c);
}

static void
copy_sample (const char *version, const char *name)
{
  g_autofree char *from = g_test_build_filename (G_TEST_DIST, "samples", version, NULL);
  g_autofree char *to = data_path (name);
  g_autoptr (GSubprocess) copy = NULL;

  write_data ("file", "");
  copy = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "cp", "-R", from, to, NULL);
  g_assert_true (g_subprocess_wait_check (copy, NULL, NULL));
}

static void
test_copies_that_were_migrated_apart (void)
{
  static const char *const samples[] = { "v1/data", "v1-daily", "v2/data", "v3/data", "v4/data" };

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *first = g_strdup_printf ("a%u", i);
      g_autofree char *second = g_strdup_printf ("b%u", i);
      Computer a, b;

      copy_sample (samples[i], first);
      copy_sample (samples[i], second);
      a = open_computer (first);
      b = open_computer (second);
      g_assert_cmpuint (carry (&a, &b).events, ==, 0);
      computer_close (&a);
      computer_close (&b);
    }
}

static void
assert_refused (const Computer *computer, HtStoreError code)
{
  g_autoptr (GError) error = NULL;

  transfer (computer, TRUE, "bad", &error);
  g_assert_error (error, HT_STORE_ERROR, (int) code);
  assert_query ("b/" DATABASE, "SELECT count(*) FROM events", "0");
}

static void
copy_and_change (GBytes *file, const char *sql)
{
  write_bytes ("bad", g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  g_free (query ("bad", sql));
}

static GBytes *
export_some (void)
{
  g_auto (Computer) a = open_computer ("a");

  for (guint board = 0; board < 30; board++)
    record (a.store, "t", board, 1, 0);
  transfer (&a, FALSE, "file", NULL);
  return read_bytes ("file");
}

static void
test_bad_files_change_nothing (void)
{
  g_autoptr (GBytes) file = export_some ();
  gsize size = g_bytes_get_size (file);
  g_autofree guint8 *data = g_memdup2 (g_bytes_get_data (file, NULL), size);
  const gsize lengths[] = { 0, 9, 99, 100, 8192, size - 8192, size - 1 };
  g_auto (Computer) b = open_computer ("b");

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      write_bytes ("bad", data, lengths[i]);
      assert_refused (&b, HT_STORE_ERROR_CUT_OFF);
    }
  write_data ("bad", "4x1c5:0123,4");
  assert_refused (&b, HT_STORE_ERROR_FOREIGN);
  copy_and_change (file, "PRAGMA application_id = 7");
  assert_refused (&b, HT_STORE_ERROR_FOREIGN);
  copy_and_change (file, "PRAGMA user_version = 2");
  assert_refused (&b, HT_STORE_ERROR_NEWER);
  copy_and_change (file, "UPDATE events SET id = id + 1 WHERE rowid = 30");
  assert_refused (&b, HT_STORE_ERROR_DAMAGED);
  copy_and_change (file, "INSERT INTO saves VALUES ('flood', 'flood', 1, 1, CAST(x'ff' AS TEXT))");
  assert_refused (&b, HT_STORE_ERROR_DAMAGED);

  /* The number of pages. */
  data[29] = 4;
  write_bytes ("bad", data, size);
  assert_refused (&b, HT_STORE_ERROR_TOO_LARGE);
}

static void
test_a_file_is_only_data (void)
{
  static const char *const disguises[] = {
    "ALTER TABLE events RENAME TO real; CREATE VIEW events AS SELECT * FROM real",
    "DROP TABLE saves; CREATE VIRTUAL TABLE saves USING fts5(slot, game, time, running, text)",
    "ALTER TABLE events ADD COLUMN more AS (abs(turn))",
  };
  g_autoptr (GBytes) file = export_some ();
  g_auto (Computer) b = open_computer ("b");

  for (guint i = 0; i < G_N_ELEMENTS (disguises); i++)
    {
      copy_and_change (file, disguises[i]);
      assert_refused (&b, HT_STORE_ERROR_FOREIGN);
    }

  copy_and_change (
      file,
      "INSERT INTO saves VALUES (char(39) || '); DROP TABLE events; --', 'flood', 1, 1, char(39));"
      "CREATE TRIGGER trap AFTER INSERT ON events BEGIN DELETE FROM events; END;"
      "CREATE VIEW lure AS SELECT * FROM missing");
  g_assert_cmpuint (transfer (&b, TRUE, "bad", NULL).results, ==, 30);
  assert_query ("b/" DATABASE, "SELECT name FROM sqlite_schema WHERE type IN ('trigger', 'view')",
                "");
  assert_query ("b/" DATABASE, "SELECT board FROM facts WHERE kind = 'save'",
                "'); DROP TABLE events; --");
}

static void
test_an_export_has_what_could_not_be_written (void)
{
  g_auto (Computer) b = open_computer ("b");
  Computer a;

  write_data ("a", "");
  a = open_computer ("a");
  record (a.store, "t", 1, 1, 0);
  play_in (a.store, "flood", "x", 1);
  carry (&a, &b);
  assert_scores (b.store, "t", "1");
  assert_games (b.store, "flood", "x:1");
  computer_close (&a);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/transfer/nothing-on-either-side-is-lost", test_nothing_on_either_side_is_lost);
  g_test_add_func ("/transfer/clearing-takes-only-what-it-had-seen",
                   test_clearing_takes_only_what_it_had_seen);
  g_test_add_func ("/transfer/any-order-gives-the-same", test_any_order_gives_the_same);
  g_test_add_func ("/transfer/copies-that-were-migrated-apart",
                   test_copies_that_were_migrated_apart);
  g_test_add_func ("/transfer/bad-files-change-nothing", test_bad_files_change_nothing);
  g_test_add_func ("/transfer/a-file-is-only-data", test_a_file_is_only_data);
  g_test_add_func ("/transfer/an-export-has-what-could-not-be-written",
                   test_an_export_has_what_could_not_be_written);
  g_test_add_func ("/transfer/a-game-that-another-took-up-is-still-exported",
                   test_a_game_that_another_took_up_is_still_exported);
  g_test_add_func ("/transfer/a-game-that-was-finished-stays-behind",
                   test_a_game_that_was_finished_stays_behind);
  g_test_add_func ("/transfer/damage-here-is-not-blamed-on-the-file",
                   test_damage_here_is_not_blamed_on_the_file);
  return g_test_run ();
}
