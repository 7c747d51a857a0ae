/* A database that is damaged, newer or gone. */

#include "store-fixture.h"

#include <glib/gstdio.h>
#include <utime.h>

#include "store/ht-aside.h"
#include "store/ht-store-private.h"

#define PAGE 8192
#define N_OLD 40

/* N_OLD results in the backup, a later one that is a high score, a later one that is none, and a
 * game in progress. */
static void
prepare (GSettings *settings)
{
  g_autofree char *history = make_history (0, N_OLD, 1);
  HtStore *store;

  write_data ("history", history);
  store = new_store (settings);
  play_in (store, "flood", "x", 1);
  g_assert_true (settle (store, NULL));
  record (store, "a", 100, 0, 0);
  record (store, "t0", 101, 99, 99);
  close_store (store);
}

static void
age_backup (gint64 seconds)
{
  g_autofree char *path = data_path (BACKUP);
  time_t then = time (NULL) - seconds;

  g_assert_cmpint (g_utime (path, &(struct utimbuf){ then, then }), ==, 0);
}

static void
test_damage_to_any_page (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GVariant) scores = NULL;
  g_autoptr (GBytes) whole = NULL;
  g_autoptr (GBytes) backup = NULL;
  HtRandom random = new_random ();
  guint n_whole = 0, n_pages;

  prepare (settings);
  whole = read_bytes (DATABASE);
  backup = read_bytes (BACKUP);
  scores = g_settings_get_value (settings, "high-scores");
  n_pages = g_bytes_get_size (whole) / PAGE;
  for (guint page = 0; page < n_pages; page++)
    {
      g_autofree guint8 *data =
          g_memdup2 (g_bytes_get_data (whole, NULL), g_bytes_get_size (whole));
      g_autofree char *folder = g_strdup_printf ("%u", page);
      g_autofree char *name = g_strdup_printf ("%u/" DATABASE, page);
      g_autofree char *backup_name = g_strdup_printf ("%u/" BACKUP, page);
      g_autofree char *aside = g_strconcat (name, ".damaged-1", NULL);
      g_autofree char *backup_path = data_path (backup_name);
      g_autoptr (GError) error = NULL;
      HtStore *store;

      for (guint i = 1; i < PAGE; i++)
        data[page * PAGE + i] = ht_random_below (&random, 256);
      data[(gsize) page * PAGE] = 0xff;
      write_bytes (name, data, g_bytes_get_size (whole));
      write_bytes (backup_name, g_bytes_get_data (backup, NULL), g_bytes_get_size (backup));
      g_assert_cmpint (g_utime (backup_path, &(struct utimbuf){ 0 }), ==, 0);
      g_settings_set_value (settings, "high-scores", scores);

      /* What no screen meets is found by the check before the backup. */
      store = new_store_in (folder, settings);
      g_free (describe_records (store));
      if (!settle (store, &error))
        {
          g_assert_error (error, HT_STORE_ERROR, HT_STORE_ERROR_DAMAGED);
          assert_bytes (backup_name, backup);
          ht_sql_fail (store->database->sql, HT_STORE_ERROR_DAMAGED, "");
          ht_store_write (store);
        }
      g_assert_cmphex (take_problems (store), ==, 1U << HT_STORE_ERROR_DAMAGED);
      g_assert_cmpuint (count_results (get_flood_records (store)), >=, N_OLD);
      n_whole += count_results (get_flood_records (store)) == N_OLD + 2;
      assert_scores (store, "a", "100");
      assert_games (store, "flood", "x:1");
      close_store (store);
      g_assert_true (has_data (aside));
      assert_query (name, "PRAGMA integrity_check", "ok");
    }

  /* Only the first page, the root of the events and their last leaves take the latest along. */
  g_assert_cmpuint (n_whole, >=, n_pages - 4);
}

static void
test_the_store_checks_by_itself (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store;

  prepare (settings);
  assert_query (DATABASE, "UPDATE events SET record = record || x'00' WHERE rowid = 30", "");
  age_backup (25L * 3600);
  store = new_store (settings);
  WAIT_UNTIL (take_problems (store) == 1U << HT_STORE_ERROR_DAMAGED);
  g_assert_cmpuint (count_results (get_flood_records (store)), ==, N_OLD + 2);
  close_store (store);
}

static void
test_files_that_are_no_database_stay_as_they_are (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GBytes) whole = NULL;

  prepare (settings);
  whole = read_bytes (DATABASE);
  for (guint n = 1; n <= 3; n++)
    {
      g_autofree char *aside = g_strdup_printf (DATABASE ".damaged-%u", n);
      g_autoptr (GBytes) bad = NULL;
      HtStore *store;

      write_bytes (DATABASE, (const char *) g_bytes_get_data (whole, NULL) + (n == 1 ? 7 : 0),
                   n == 3 ? 0 : 5 * PAGE);
      if (n == 3)
        assert_query (DATABASE, "CREATE TABLE recipes (name); PRAGMA user_version = 9", "");
      bad = read_bytes (DATABASE);
      store = new_store (settings);
      g_assert_cmphex (take_problems (store), ==, 1U << HT_STORE_ERROR_DAMAGED);
      g_assert_cmpuint (count_results (get_flood_records (store)), ==, N_OLD);
      close_store (store);
      assert_bytes (aside, bad);
    }
}

static void
test_headers_that_sqlite_cannot_use (void)
{
  /* The version for writing, the format of the schema, and the encoding. */
  static const guint places[] = { 18, 47, 59 };
  g_autoptr (GSettings) settings = new_settings ();

  prepare (settings);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      gsize size;
      g_autofree guint8 *data = g_bytes_unref_to_data (read_bytes (DATABASE), &size);
      HtStore *store;

      data[places[i]] = 7;
      write_bytes (DATABASE, data, size);
      store = new_store (settings);
      ht_store_write (store);
      g_assert_cmphex (take_problems (store), ==, 1U << HT_STORE_ERROR_DAMAGED);
      g_assert_cmpuint (count_results (get_flood_records (store)), >=, N_OLD);
      close_store (store);
    }
}

/* With no backup. Each page has fewer than 20 results. */
static void
test_all_that_is_intact_comes_back (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *history = make_history (0, 400, 1);
  g_autofree guint8 *data = NULL;
  HtStore *store;
  gsize size;

  write_data ("history", history);
  close_store (new_store (settings));
  data = g_bytes_unref_to_data (read_bytes (DATABASE), &size);
  for (gsize page = 20; page <= 30; page += 10)
    memset (data + page * PAGE, 0, PAGE);
  write_bytes (DATABASE, data, size - PAGE);
  store = new_store (settings);
  g_assert_cmphex (take_problems (store), ==, 1U << HT_STORE_ERROR_DAMAGED);
  g_assert_cmpuint (count_results (get_flood_records (store)), >, 400 - 3 * 20);
  g_assert_cmpuint (count_results (get_flood_records (store)), <, 400);
  close_store (store);
}

/* As after thousands of strokes between any two games. */
static void
test_rows_may_be_far_apart (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *history = make_history (0, 100, 1);
  g_autofree guint8 *data = NULL;
  guint8 *middle;
  HtStore *store;
  gsize size;

  write_data ("history", history);
  close_store (new_store (settings));
  assert_query (DATABASE, "UPDATE events SET rowid = rowid + 30000 WHERE rowid >= 50", "");
  assert_query (DATABASE, "UPDATE events SET record = 'the middle' WHERE rowid = 30050", "");
  data = g_bytes_unref_to_data (read_bytes (DATABASE), &size);
  middle = memmem (data, size, "the middle", strlen ("the middle"));
  memset (data + (middle - data) / PAGE * PAGE, 0, PAGE);
  write_bytes (DATABASE, data, size);
  store = new_store (settings);
  ht_sql_fail (store->database->sql, HT_STORE_ERROR_DAMAGED, "");
  ht_store_write (store);
  g_assert_cmpuint (count_results (get_flood_records (store)), >, 70);
  close_store (store);
}

static void
test_a_newer_one_is_not_called_missing (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store;

  prepare (settings);
  assert_query (DATABASE, "PRAGMA user_version = 2", "");
  store = new_store (settings);
  g_assert_cmphex (take_problems (store), ==, 1U << HT_STORE_ERROR_NEWER);
  g_assert_cmpuint (count_results (get_flood_records (store)), ==, N_OLD);
  close_store (store);
}

static void
test_a_newer_one_comes_back_when_it_can_be_read (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *path = data_path (DATABASE);
  g_autoptr (GBytes) file = NULL;
  g_autoptr (GBytes) journal = NULL;
  HtSql *newer;
  HtStore *store;

  /* That version was killed, so only its journal says what it is. */
  prepare (settings);
  assert_query (BACKUP, "PRAGMA user_version = 2", "");
  newer = ht_sql_open (path, SQLITE_OPEN_READWRITE, NULL);
  g_assert_true (ht_sql_script (newer, "PRAGMA user_version = 2"));
  ht_sql_close (newer);
  file = read_bytes (DATABASE);
  journal = read_bytes (DATABASE "-wal");

  for (guint run = 0; run < 2; run++)
    {
      store = new_store (settings);
      g_assert_cmphex (take_problems (store), ==, run == 0 ? 1U << HT_STORE_ERROR_NEWER : 0);
      g_assert_cmpuint (count_results (get_flood_records (store)), ==, run);
      record (store, "a", 200, 1, 0);
      g_assert_true (settle (store, NULL));
      close_store (store);
    }
  assert_bytes (DATABASE ".newer-1", file);
  assert_bytes (DATABASE ".newer-1-wal", journal);
  assert_query (BACKUP ".newer-1", "PRAGMA user_version", "2");

  assert_query (DATABASE ".newer-1", "PRAGMA user_version = 1", "");
  store = new_store (settings);
  g_assert_cmpuint (count_results (get_flood_records (store)), ==, N_OLD + 3);
  assert_scores (store, "a", "100 200");
  assert_games (store, "flood", "x:1");
  close_store (store);
}

static void
test_one_that_has_gone (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *path = data_path (DATABASE);
  HtStore *store;

  prepare (settings);
  g_assert_cmpint (g_remove (path), ==, 0);
  store = new_store (settings);
  g_assert_cmphex (take_problems (store), ==, 1U << HT_STORE_ERROR_MISSING);
  g_assert_cmpuint (count_results (get_flood_records (store)), ==, N_OLD);
  assert_scores (store, "a", "100");
  assert_games (store, "flood", "x:1");

  /* And while it is open. */
  g_assert_cmpint (g_remove (path), ==, 0);
  record (store, "a", 200, 1, 0);
  close_store (store);
  store = new_store (settings);
  g_assert_cmpuint (count_results (get_flood_records (store)), ==, N_OLD + 1);
  assert_games (store, "flood", "x:1");
  close_store (store);
}

static void
test_a_backup_is_made_at_most_daily (void)
{
  static const struct
  {
    gint64 hours;
    gboolean is_due;
  } ages[] = { { 23, FALSE }, { 25, TRUE }, { -1, FALSE }, { -9000, TRUE } };
  g_autoptr (GSettings) settings = new_settings ();
  HtStore *store;

  prepare (settings);
  store = new_store (settings);
  for (guint i = 0; i < G_N_ELEMENTS (ages); i++)
    {
      g_autoptr (GBytes) before = read_bytes (BACKUP);
      g_autoptr (GBytes) after = NULL;

      record (store, "b", 200 + i, 1, 0);
      age_backup (ages[i].hours * 3600);
      g_assert_true (settle (store, NULL));
      after = read_bytes (BACKUP);
      g_assert_cmpint (g_bytes_equal (before, after), !=, ages[i].is_due);
    }
  close_store (store);
}

static gpointer
close_late (gpointer handle)
{
  g_usleep (G_USEC_PER_SEC / 5);
  sqlite3_close (handle);
  return NULL;
}

/* As when a job, or another instance, is just closing it. */
static void
test_one_that_is_set_aside_may_be_locked (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *history = make_history (0, N_OLD, 1);
  g_autofree char *path = data_path (DATABASE);
  g_autofree char *aside = data_path (DATABASE ".damaged-1");
  g_autoptr (GSettings) empty = new_settings ();
  GThread *closing;
  sqlite3 *handle;
  HtStore *store;

  write_data ("history", history);
  close_store (new_store (settings));
  g_assert_true (ht_set_aside (path, "damaged"));
  sqlite3_open (aside, &handle);
  g_assert_cmpint (
      sqlite3_exec (handle, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE", NULL, NULL, NULL),
      ==, SQLITE_OK);
  closing = g_thread_new (NULL, close_late, handle);

  store = new_store (empty);
  g_assert_cmpuint (count_results (get_flood_records (store)), ==, N_OLD);
  close_store (store);
  g_thread_join (closing);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/recovery/damage-to-any-page", test_damage_to_any_page);
  g_test_add_func ("/recovery/the-store-checks-by-itself", test_the_store_checks_by_itself);
  g_test_add_func ("/recovery/files-that-are-no-database-stay-as-they-are",
                   test_files_that_are_no_database_stay_as_they_are);
  g_test_add_func ("/recovery/a-newer-one-comes-back-when-it-can-be-read",
                   test_a_newer_one_comes_back_when_it_can_be_read);
  g_test_add_func ("/recovery/rows-may-be-far-apart", test_rows_may_be_far_apart);
  g_test_add_func ("/recovery/one-that-has-gone", test_one_that_has_gone);
  g_test_add_func ("/recovery/a-backup-is-made-at-most-daily", test_a_backup_is_made_at_most_daily);
  g_test_add_func ("/recovery/headers-that-sqlite-cannot-use", test_headers_that_sqlite_cannot_use);
  g_test_add_func ("/recovery/all-that-is-intact-comes-back", test_all_that_is_intact_comes_back);
  g_test_add_func ("/recovery/a-newer-one-is-not-called-missing",
                   test_a_newer_one_is_not_called_missing);
  g_test_add_func ("/recovery/one-that-is-set-aside-may-be-locked",
                   test_one_that_is_set_aside_may_be_locked);
  return g_test_run ();
}
