#include "store/ht-portable.h"

#include "store/ht-events.h"
#include "store/ht-schema.h"
#include "store/ht-slots.h"

/* More rows than lie under one inner page of the events. */
#define MAX_GAP 20000
/* Each stroke that was replaced has used up the number of a row, so there may be many more. */
#define MAX_SPARSENESS 50

static gboolean
write_events (HtJob *job, HtSql *target)
{
  HtSql *source = job->database->sql;
  gint64 total = ht_sql_get (source, "SELECT count(*) FROM disk.events", "");
  g_autoptr (HtRows) rows = ht_sql_query (source, "SELECT id, record, turn FROM all_events", "");

  for (gint64 n = 0; ht_job_advance (job, n, total) && ht_sql_next (source, rows); n++)
    {
      gint64 id = sqlite3_column_int64 (rows, 0);
      gconstpointer data = sqlite3_column_blob (rows, 1);
      g_autoptr (GBytes) packed = g_bytes_new (data, (gsize) sqlite3_column_bytes (rows, 1));

      if (ht_record_identify (packed) != id)
        return ht_sql_fail (source, HT_STORE_ERROR_DAMAGED, job->database->path);
      if (!ht_sql_run (target, "INSERT INTO events VALUES (?, ?, ?)", "xxb", id,
                       sqlite3_column_int64 (rows, 2), packed))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_saves (HtSql *source, HtSql *target)
{
  g_autoptr (HtRows) rows = ht_sql_query (source, "SELECT * FROM disk.saves", "");

  while (ht_sql_next (source, rows))
    {
      HtSave save = ht_rows_get_save (rows);

      if (!ht_sql_run (target, "INSERT INTO saves VALUES (?, ?, ?, ?, ?)", "ssxis", save.slot,
                       save.game, save.time, save.running, save.text))
        return FALSE;
    }
  return TRUE;
}

gboolean
ht_portable_write (HtJob *job, const char *path, GError **error)
{
  g_autoptr (HtSql) target = ht_sql_open (path, SQLITE_OPEN_READWRITE, job->cancellable);
  HtSql *source = job->database->sql;

  /* Both tables are read as they were at one moment. */
  if (ht_sql_script (source, "BEGIN")
      && ht_sql_script (
          target,
          HT_PAGE_SIZE ("main") "PRAGMA journal_mode = MEMORY; BEGIN;" HT_PORTABLE_SCHEMA ("main"))
      && write_events (job, target) && write_saves (source, target))
    ht_sql_script (target, "COMMIT");
  ht_sql_script (source, "ROLLBACK");
  return !g_cancellable_set_error_if_cancelled (job->cancellable, error)
         && ht_sql_check (source, error) && ht_sql_check (target, error);
}

static HtSql *
open_source (const char *path, gboolean is_own, GCancellable *cancellable)
{
  g_autofree char *uri = ht_sql_dup_uri (path, is_own ? "mode=ro" : "immutable=1");
  HtSql *source = ht_sql_open (uri, SQLITE_OPEN_READONLY, cancellable);

  sqlite3_busy_timeout (source->handle, HT_PATIENCE_MILLISECONDS);
  /* Only so does SQLite read a file that is cut off. */
  sqlite3_db_config (source->handle, SQLITE_DBCONFIG_DEFENSIVE, !is_own, NULL);
  sqlite3_db_config (source->handle, SQLITE_DBCONFIG_WRITABLE_SCHEMA, is_own, NULL);
  if (ht_sql_get (source, "PRAGMA user_version", "") > HT_FORMAT_VERSION
      && ht_sql_get (source, "PRAGMA application_id", "") == HT_APPLICATION_ID)
    ht_sql_fail (source, HT_STORE_ERROR_NEWER, path);
  else if (ht_sql_get (source,
                       "SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND sql IN (?, ?)",
                       "ss", "CREATE TABLE " HT_EVENTS_TABLE, "CREATE TABLE " HT_SAVES_TABLE)
           != 2)
    ht_sql_fail (source, HT_STORE_ERROR_FOREIGN, path);
  return source;
}

gboolean
ht_portable_is_newer (const char *path)
{
  g_autoptr (HtSql) source = open_source (path, TRUE, NULL);

  return g_error_matches (source->error, HT_STORE_ERROR, HT_STORE_ERROR_NEWER);
}

typedef struct
{
  HtJob *job;
  HtSql *source;
  gint64 row;        /* the last that was read */
  GHashTable *taken; /* the ids of the saved games that the file has taken up */
} Reading;

static void
add_event (Reading *self, GVariant *event, gint64 turn)
{
  g_autoptr (GVariantDict) record = g_variant_dict_new (event);
  g_autoptr (GVariantIter) marks = NULL;
  gint64 mark;

  if (ht_record_is (record, "resume") && g_variant_dict_lookup (record, "covers", "ax", &marks))
    while (g_variant_iter_next (marks, "x", &mark))
      g_hash_table_add (self->taken, g_memdup2 (&mark, sizeof mark));
  if (ht_record_is (record, "save"))
    ht_slots_offer (self->job->database, &(HtSave){ ht_dictionary_get_string (record, "game"),
                                                    ht_dictionary_get_string (record, "slot"),
                                                    ht_record_get_time (record), TRUE,
                                                    ht_dictionary_get_string (record, "save") });
  else
    ht_events_add (self->job->database, event, turn);
}

/* Reads on from @row. Returns FALSE if a damaged page has stopped it. */
static gboolean
read_events (Reading *self, gint64 row, gint64 n_rows)
{
  g_autoptr (HtRows) rows = ht_sql_query (
      self->source, "SELECT id, record, turn, rowid FROM events NOT INDEXED WHERE rowid >= ?", "x",
      row);

  while (ht_job_advance (self->job, self->row, n_rows) && ht_sql_next (self->source, rows))
    {
      g_autoptr (GVariant) record = ht_rows_dup_record (rows);

      /* Only a record that is intact vouches for its row. */
      if (record == NULL)
        {
          ht_sql_fail (self->source, HT_STORE_ERROR_DAMAGED, "An event does not match its id");
          continue;
        }
      self->row = CLAMP (sqlite3_column_int64 (rows, 3), self->row, G_MAXINT32);
      add_event (self, record, sqlite3_column_int64 (rows, 2));
    }
  return sqlite3_errcode (self->source->handle) != SQLITE_CORRUPT;
}

/* Another computer may have taken up a copy of a game that is still in front in the file. That
 * must not take it away from a third, so it gets an id that is free. */
static void
offer_front (Reading *self, HtSave *save)
{
  while (g_hash_table_contains (self->taken, &(gint64){ ht_save_identify (save) }))
    save->time = (gint64) ((guint64) save->time + 1);
  ht_slots_offer (self->job->database, save);
}

/* After the events, which may say that a game that waits here has been taken up. */
static void
read_saves (Reading *self)
{
  g_autoptr (HtRows) rows = ht_sql_query (self->source, "SELECT * FROM saves NOT INDEXED", "");

  while (ht_sql_next (self->source, rows))
    {
      HtSave save = ht_rows_get_save (rows);

      if (g_utf8_validate (save.game, -1, NULL) && g_utf8_validate (save.slot, -1, NULL)
          && g_utf8_validate (save.text, -1, NULL))
        offer_front (self, &save);
      else
        ht_sql_fail (self->source, HT_STORE_ERROR_DAMAGED, "A saved game is no text");
    }
}

/* Behind a damaged page it tries @max_gap rows one by one, and more if the table is known to go on.
 */
static void
read_source (HtJob *job, HtSql *source, gint64 max_gap)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Reading reading = { job, source, 0, taken };
  gint64 n_rows;

  if (source->error != NULL)
    return;
  n_rows = ht_sql_get (source, "SELECT max(rowid) FROM events NOT INDEXED", "");
  n_rows = CLAMP (n_rows, 0, G_MAXINT32);
  for (gint64 row = 0;
       row <= reading.row + CLAMP (n_rows - reading.row, max_gap, max_gap * MAX_SPARSENESS)
       && !read_events (&reading, row, n_rows);)
    row = MAX (row, reading.row) + 1;
  read_saves (&reading);
}

gboolean
ht_portable_read (HtJob *job, const char *path, GError **error)
{
  g_autoptr (HtSql) source = open_source (path, FALSE, job->cancellable);

  read_source (job, source, 0);
  return ht_sql_check (source, error);
}

gboolean
ht_portable_salvage (HtJob *job, const char *path, GError **error)
{
  g_autoptr (HtSql) source = open_source (path, TRUE, job->cancellable);

  read_source (job, source, MAX_GAP);
  return g_error_matches (source->error, HT_STORE_ERROR, HT_STORE_ERROR_DAMAGED)
         || g_error_matches (source->error, HT_STORE_ERROR, HT_STORE_ERROR_FOREIGN)
         || ht_sql_check (source, error);
}
