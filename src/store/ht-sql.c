#include "store/ht-sql.h"

#include <errno.h>

#define STEPS_BETWEEN_CHECKS 10000

gboolean
ht_sql_fail (HtSql *self, HtStoreError code, const char *detail)
{
  if (self->error == NULL)
    ht_store_fail (&self->error, code, detail);
  if (self->on_error != NULL)
    self->on_error (self->data);
  return FALSE;
}

static HtStoreError
classify (sqlite3 *handle)
{
  int code = sqlite3_extended_errcode (handle);
  int cause = sqlite3_system_errno (handle);

  switch (code & 0xff)
    {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return HT_STORE_ERROR_DAMAGED;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
      return HT_STORE_ERROR_BUSY;
    case SQLITE_FULL:
      return HT_STORE_ERROR_DISK_FULL;
    default:
      return code == SQLITE_IOERR_SHMSIZE || cause == ENOSPC || cause == EDQUOT
                 ? HT_STORE_ERROR_DISK_FULL
                 : HT_STORE_ERROR_NOT_WRITABLE;
    }
}

static gboolean
succeeded (HtSql *self, int code)
{
  return code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE
         || ht_sql_fail (self, classify (self->handle), sqlite3_errmsg (self->handle));
}

gboolean
ht_sql_check (HtSql *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

static void
bind (HtRows *rows, int index, char type, va_list *values)
{
  GBytes *bytes;

  if (type == 'i' || type == 'x')
    sqlite3_bind_int64 (rows, index,
                        type == 'i' ? va_arg (*values, int) : va_arg (*values, gint64));
  else if (type == 's')
    sqlite3_bind_text (rows, index, g_strdup (va_arg (*values, const char *)), -1, g_free);
  else if ((bytes = va_arg (*values, GBytes *)) == NULL)
    sqlite3_bind_null (rows, index);
  else if (g_bytes_get_size (bytes) == 0) /* whose data is NULL, which would bind as that */
    sqlite3_bind_zeroblob (rows, index, 0);
  else
    sqlite3_bind_blob64 (rows, index,
                         g_memdup2 (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)),
                         g_bytes_get_size (bytes), g_free);
}

static HtRows *
prepare (HtSql *self, const char *statement, const char *types, va_list *values)
{
  HtRows *rows = g_hash_table_lookup (self->statements, statement);

  if (rows == NULL
      && !succeeded (self, sqlite3_prepare_v2 (self->handle, statement, -1, &rows, NULL)))
    return NULL;
  g_hash_table_insert (self->statements, (gpointer) statement, rows);
  for (int i = 0; types[i] != '\0'; i++)
    bind (rows, i + 1, types[i], values);
  return rows;
}

HtRows *
ht_sql_query (HtSql *self, const char *statement, const char *types, ...)
{
  va_list values;
  HtRows *rows;

  va_start (values, types);
  rows = prepare (self, statement, types, &values);
  va_end (values);
  return rows;
}

gboolean
ht_sql_next (HtSql *self, HtRows *rows)
{
  int code = rows != NULL ? sqlite3_step (rows) : SQLITE_DONE;

  return succeeded (self, code) && code == SQLITE_ROW;
}

gboolean
ht_sql_run (HtSql *self, const char *statement, const char *types, ...)
{
  g_autoptr (HtRows) rows = NULL;
  va_list values;

  va_start (values, types);
  rows = prepare (self, statement, types, &values);
  va_end (values);
  return rows != NULL && succeeded (self, sqlite3_step (rows));
}

gint64
ht_sql_get (HtSql *self, const char *statement, const char *types, ...)
{
  g_autoptr (HtRows) rows = NULL;
  va_list values;

  va_start (values, types);
  rows = prepare (self, statement, types, &values);
  va_end (values);
  return ht_sql_next (self, rows) ? sqlite3_column_int64 (rows, 0) : 0;
}

gboolean
ht_sql_script (HtSql *self, const char *script)
{
  return succeeded (self, sqlite3_exec (self->handle, script, NULL, NULL, NULL));
}

const char *
ht_rows_get_text (HtRows *rows, int column)
{
  const char *text = (const char *) sqlite3_column_text (rows, column);

  return text != NULL ? text : "";
}

char *
ht_sql_dup_uri (const char *path, const char *options)
{
  g_autofree char *escaped = g_uri_escape_string (path, NULL, FALSE);

  return g_strconcat ("file:", escaped, "?", options, NULL);
}

static int
is_cancelled (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

HtSql *
ht_sql_open (const char *name, int flags, GCancellable *cancellable)
{
  HtSql *self = g_new0 (HtSql, 1);

  self->statements = g_hash_table_new (NULL, NULL);
  succeeded (self, sqlite3_open_v2 (name, &self->handle, flags | SQLITE_OPEN_URI, NULL));
  /* No file that is opened brings code of its own. */
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  /* A file that is closed may be about to be set aside, and must stay as it is. */
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  sqlite3_progress_handler (self->handle, STEPS_BETWEEN_CHECKS, is_cancelled, cancellable);
  return self;
}

void
ht_sql_close (HtSql *self)
{
  g_autoptr (GList) statements = g_hash_table_get_values (self->statements);

  for (const GList *link = statements; link != NULL; link = link->next)
    sqlite3_finalize (link->data);
  g_hash_table_unref (self->statements);
  sqlite3_close (self->handle);
  g_clear_error (&self->error);
  g_free (self);
}
