#include "store/ht-portable.h"

#include "store/ht-events.h"
#include "store/ht-schema.h"
#include "store/ht-slots.h"

static gboolean
write_events (HtJob *job, HtSql *target)
{
  HtSql *source = job->database->sql;
  gint64 total = ht_sql_get (source, "SELECT max(rowid) FROM disk.events", "");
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
open_source (const char *path, const char *options, GCancellable *cancellable)
{
  g_autofree char *uri = ht_sql_dup_uri (path, options);
  HtSql *source = ht_sql_open (uri, SQLITE_OPEN_READONLY, cancellable);

  if (ht_sql_get (source, "PRAGMA user_version", "") > HT_FORMAT_VERSION)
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
  g_autoptr (HtSql) source = open_source (path, "mode=ro", NULL);

  return g_error_matches (source->error, HT_STORE_ERROR, HT_STORE_ERROR_NEWER);
}

static void
add_event (HtDatabase *database, GVariant *event, gint64 turn)
{
  g_autoptr (GVariantDict) record = g_variant_dict_new (event);

  if (ht_record_is (record, "save"))
    ht_slots_offer (database, &(HtSave){ ht_dictionary_get_string (record, "game"),
                                         ht_dictionary_get_string (record, "slot"),
                                         ht_record_get_time (record), TRUE,
                                         ht_dictionary_get_string (record, "save") });
  else
    ht_events_add (database, event, turn);
}

static void
read_events (HtJob *job, HtSql *source, const char *statement)
{
  gint64 total = ht_sql_get (source, "SELECT max(rowid) FROM events NOT INDEXED", "");
  g_autoptr (HtRows) rows = ht_sql_query (source, statement, "");

  for (gint64 n = 0; ht_job_advance (job, n, total) && ht_sql_next (source, rows); n++)
    {
      g_autoptr (GVariant) record = ht_rows_dup_record (rows);

      if (record != NULL)
        add_event (job->database, record, sqlite3_column_int64 (rows, 2));
      else
        ht_sql_fail (source, HT_STORE_ERROR_DAMAGED, "An event does not match its id");
    }
}

/* After the events, which may say that a game that waits here has been taken up. */
static void
read_saves (HtJob *job, HtSql *source)
{
  g_autoptr (HtRows) rows = ht_sql_query (source, "SELECT * FROM saves NOT INDEXED", "");

  while (ht_sql_next (source, rows))
    {
      HtSave save = ht_rows_get_save (rows);

      if (g_utf8_validate (save.game, -1, NULL) && g_utf8_validate (save.slot, -1, NULL)
          && g_utf8_validate (save.text, -1, NULL))
        ht_slots_offer (job->database, &save);
      else
        ht_sql_fail (source, HT_STORE_ERROR_DAMAGED, "A saved game is no text");
    }
}

#define EVENTS "SELECT id, record, turn FROM events NOT INDEXED ORDER BY rowid"

gboolean
ht_portable_read (HtJob *job, const char *path, GError **error)
{
  g_autoptr (HtSql) source = open_source (path, "immutable=1", job->cancellable);

  if (source->error == NULL)
    {
      read_events (job, source, EVENTS);
      read_saves (job, source);
    }
  return ht_sql_check (source, error);
}

gboolean
ht_portable_salvage (HtJob *job, const char *path, GError **error)
{
  g_autoptr (HtSql) source = open_source (path, "mode=ro", job->cancellable);

  if (source->error == NULL)
    {
      read_events (job, source, EVENTS);
      /* What lies behind a damaged page can be reached from the end. */
      if (source->error != NULL)
        read_events (job, source, EVENTS " DESC");
      read_saves (job, source);
    }
  return g_error_matches (source->error, HT_STORE_ERROR, HT_STORE_ERROR_DAMAGED)
         || g_error_matches (source->error, HT_STORE_ERROR, HT_STORE_ERROR_FOREIGN)
         || ht_sql_check (source, error);
}
