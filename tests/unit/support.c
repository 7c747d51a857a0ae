#include "config.h"

#include "support.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <ftw.h>
#include <gio/gsettingsbackend.h>
#include <stdio.h>

#include "formats/ids/ht-tatham.h"
#include "store/drop/ht-drop-codec.h"
#include "store/duel/ht-duel-codec.h"
#include "store/flood/ht-flood-codec.h"
#include "store/flood/rush/ht-rush-codec.h"
#include "store/ht-events.h"
#include "store/mosaic/ht-mosaic-codec.h"
#include "store/snake/ht-snake-codec.h"

gint64 fake_now;
GTimeSpan patience = G_TIME_SPAN_MINUTE;

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks on purpose. */
static char *scratch;

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *walk)
{
  return remove (path);
}

static void
remove_scratch (void)
{
  nftw (scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

HtRandom
new_random (void)
{
  const char *seed = g_getenv ("HUETIDE_SEED");

  return (HtRandom){ seed != NULL ? g_ascii_strtoull (seed, NULL, 10) : 1 };
}

guint64
nth_seed (guint n)
{
  HtRandom random = new_random ();

  return ht_random_next (&random) + n;
}

void
test_init (int *argc, char ***argv)
{
  ht_random_fix_fresh_seeds (nth_seed (0));
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (argc, argv, NULL);
  scratch = g_dir_make_tmp (NULL, NULL);
  atexit (remove_scratch);
}

HtParGame *
parse_id (const char *id)
{
  g_autoptr (GError) error = NULL;
  HtParGame *game = ht_tatham_id_parse (id, &error);

  g_assert_no_error (error);
  return game;
}

HtBoard *
random_board (HtRandom *random, guint max_side, guint max_colors)
{
  guint width = 1 + ht_random_below (random, max_side);
  guint height = 1 + ht_random_below (random, max_side);
  HtBoard *board = ht_board_new (width, height, 2 + ht_random_below (random, max_colors - 1));

  board->start = ht_random_below (random, width * height);
  for (guint cell = 0; cell < width * height; cell++)
    board->cells[cell] = ht_random_below (random, board->n_colors);
  return board;
}

/* By the distance between their middles, in half cells across and in rows down. */
gboolean
naive_touch (const HtBoard *board, guint a, guint b)
{
  int width = (int) MAX (board->width, 1);
  int down = abs ((int) a / width - (int) b / width);
  int across = 2 * ((int) a % width - (int) b % width);

  if (board->topology == HT_TOPOLOGY_SQUARE)
    return abs (across) + 2 * down == 2;
  /* The upper of two triangles that share a base points up. */
  if (board->topology == HT_TOPOLOGY_TRI)
    return abs (across) + 2 * down == 2
           && (down == 0 || ((int) MIN (a, b) / width + (int) a % width) % 2 == 0);
  across += (int) a / width % 2 - (int) b / width % 2;
  return down <= 1 && abs (across) + down == 2;
}

/* Gives the cells of color @old that hang together with the start the value @wet. */
static void
soak (HtBoard *board, guint8 old, guint8 wet)
{
  guint size = board->width * board->height;

  board->cells[board->start] = wet;
  for (gboolean grew = TRUE; grew;)
    {
      grew = FALSE;
      for (guint i = 0; i < size; i++)
        for (guint j = i - MIN (i, board->width + 1);
             j < MIN (size, i + board->width + 2) && board->cells[i] == old; j++)
          if (board->cells[j] == wet && naive_touch (board, i, j))
            {
              board->cells[i] = wet;
              grew = TRUE;
            }
    }
}

void
naive_play (HtBoard *board, guint color)
{
  const guint8 wet = 254;

  soak (board, board->cells[board->start], wet);
  for (guint i = 0; i < board->width * board->height; i++)
    if (board->cells[i] == wet)
      board->cells[i] = color;
}

HtBoard *
random_shaped_board (HtRandom *random, guint max_side, guint max_colors)
{
  HtBoard *board = random_board (random, max_side, max_colors);
  g_autoptr (HtBoard) land = NULL;
  guint size = board->width * board->height;
  guint percent = ht_random_below (random, 2) * 25;

  board->topology = ht_random_below (random, HT_N_TOPOLOGIES);
  land = ht_board_copy (board);
  for (guint cell = 0; cell < size; cell++)
    land->cells[cell] = ht_random_below (random, 100) < percent;
  soak (land, 0, 2);
  for (guint cell = 0; cell < size; cell++)
    if (land->cells[cell] != 2)
      board->cells[cell] = HT_HOLE;
  return board;
}

GSettings *
new_settings (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_with_backend (APP_ID, backend);
}

char *
data_path (const char *name)
{
  return g_build_filename (scratch, g_test_get_path (), name, NULL);
}

char *
read_data (const char *name)
{
  g_autofree char *path = data_path (name);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

void
write_data (const char *name, const char *text)
{
  g_autofree char *path = data_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

gboolean
has_data (const char *name)
{
  g_autofree char *path = data_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

void
install_sample (const char *folder)
{
  g_autofree char *from = g_test_build_filename (G_TEST_DIST, "samples", folder, ".", NULL);
  g_autofree char *to = data_path (NULL);
  g_autoptr (GSubprocess) copy = NULL;

  g_mkdir_with_parents (to, 0700);
  copy = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "cp", "-R", from, to, NULL);
  g_assert_true (g_subprocess_wait_check (copy, NULL, NULL));
}

HtStore *
new_busy_store (const char *name, GSettings *settings)
{
  const HtCodec *const codecs[] = { &ht_flood_codec,
                                    &ht_duel_codec,
                                    &ht_mosaic_codec,
                                    &ht_drop_codec,
                                    &ht_snake_codec,
                                    &ht_rush_codec,
                                    NULL };
  g_autofree char *folder = data_path (name);

  return ht_store_new (folder, settings, codecs);
}

HtStore *
new_store_in (const char *name, GSettings *settings)
{
  HtStore *store = new_busy_store (name, settings);

  WAIT_UNTIL (!ht_store_is_busy (store));
  return store;
}

HtStore *
new_store (GSettings *settings)
{
  return new_store_in (NULL, settings);
}

guint
take_problems (HtStore *store)
{
  guint problems = 0;

  for (HtStoreError problem; ht_store_take_problem (store, &problem);)
    problems |= 1U << problem;
  return problems;
}

guint
count_results (HtRecords *records)
{
  g_autoptr (GPtrArray) results = ht_records_list (records, HT_RESULTS_LATEST, NULL, G_MAXUINT);

  return results->len;
}

guint
count_high_scores (HtRecords *records)
{
  g_auto (GStrv) tables = ht_records_list_keys (records, HT_RESULTS_SCORES, "");
  guint n = 0;

  for (guint i = 0; tables[i] != NULL; i++)
    {
      g_autoptr (GPtrArray) scores =
          ht_records_list (records, HT_RESULTS_SCORES, tables[i], G_MAXUINT);

      n += scores->len;
    }
  return n;
}

static sqlite3 *
open_database (const char *name)
{
  g_autofree char *path = data_path (name);
  sqlite3 *database;

  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  sqlite3_busy_timeout (database, 60000);
  return database;
}

static int
add_values (void *text, int n_values, char **values, char **names)
{
  for (int i = 0; i < n_values; i++)
    g_string_append_printf (text, "%s ", values[i] != NULL ? values[i] : "NULL");
  return 0;
}

char *
query (const char *name, const char *sql)
{
  sqlite3 *database = open_database (name);
  GString *text = g_string_new (NULL);
  char *error = NULL;

  sqlite3_exec (database, sql, add_values, text, &error);
  g_assert_cmpstr (error, ==, NULL);
  sqlite3_close (database);
  return g_strchomp (g_string_free (text, FALSE));
}

void
assert_query (const char *name, const char *sql, const char *expected)
{
  g_autofree char *found = query (name, sql);

  g_assert_cmpstr (found, ==, expected);
}

char *
read_events (const char *name)
{
  sqlite3 *database = open_database (name);
  GString *lines = g_string_new (NULL);
  sqlite3_stmt *rows;

  sqlite3_prepare_v2 (database, "SELECT id, record FROM events ORDER BY turn, id", -1, &rows, NULL);
  while (sqlite3_step (rows) == SQLITE_ROW)
    {
      g_autoptr (GVariant) record = ht_rows_dup_record (rows);

      g_string_append_c (g_variant_print_string (record, lines, FALSE), '\n');
    }
  g_assert_cmpint (sqlite3_finalize (rows), ==, SQLITE_OK);
  sqlite3_close (database);
  return g_string_free (lines, FALSE);
}

void
replace_events (const char *lines)
{
  assert_query ("progress.db", "DELETE FROM events; DELETE FROM facts", "");
  write_data ("history", lines);
}

char *
read_save (const char *slot)
{
  g_autofree char *sql = g_strdup_printf ("SELECT text FROM saves WHERE slot = '%s'", slot);

  return query ("progress.db", sql);
}

void
write_save (const char *slot, const char *text)
{
  char *sql =
      sqlite3_mprintf ("UPDATE saves SET text = %Q WHERE slot = %Q RETURNING 1", text, slot);

  assert_query ("progress.db", sql, "1");
  sqlite3_free (sql);
}

void
remove_database (void)
{
  g_autofree char *database = data_path ("progress.db");
  g_autofree char *backup = data_path ("progress.backup");

  g_assert_cmpint (remove (database), ==, 0);
  remove (backup);
}

void
assert_same_fields (GVariant *fields, GVariant *expected)
{
  g_autoptr (GVariantIter) iter = g_variant_iter_new (expected);
  const char *key;
  GVariant *value;

  g_assert_cmpuint (g_variant_n_children (fields), ==, g_variant_n_children (expected));
  while (g_variant_iter_loop (iter, "{&sv}", &key, &value))
    {
      g_autoptr (GVariant) found = g_variant_lookup_value (fields, key, NULL);

      g_assert_cmpvariant (found, value);
    }
}

gboolean
get_flag (gpointer object, const char *property)
{
  gboolean flag;

  g_object_get (object, property, &flag, NULL);
  return flag;
}

void
close_store (HtStore *store)
{
  static gpointer alive;

  alive = store;
  ht_store_flush (store);
  g_object_add_weak_pointer (G_OBJECT (store), &alive);
  g_object_unref (store);
  WAIT_UNTIL (g_atomic_pointer_get (&alive) == NULL);
}

void
wait_a_moment (gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > patience)
    g_error ("Timed out at %s", what);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (200);
}

void
count_call (guint *count)
{
  (*count)++;
}

gint64
fake_clock (void)
{
  return fake_now;
}

static void
keep_result (GObject *store, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

HtAdded
transfer_progress (HtStore *store, gboolean is_import, const char *name, GError **error)
{
  g_autofree char *path = data_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  HtAdded added = { 0 };

  (is_import ? ht_store_import : ht_store_export) (store, G_OBJECT (file), keep_result, &result);
  WAIT_UNTIL (result != NULL);
  g_assert_true (ht_store_finish (store, result, &added, error) || error != NULL);
  return added;
}

HtAdded
carry_progress (HtStore *from, HtStore *to)
{
  transfer_progress (from, FALSE, "file", NULL);
  return transfer_progress (to, TRUE, "file", NULL);
}
