/* A connection to SQLite, for one thread at a time.
 *
 * Each @statement is a literal, which is prepared once. @types has a letter for each of its
 * parameters: i for an int, x for a gint64, s for a string, and b for a GBytes. A pointer may be
 * NULL. A call that fails gives FALSE, 0 or no rows, and the connection keeps the first error. */

#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

#include "store/ht-store-error.h"

typedef struct
{
  sqlite3 *handle;
  GHashTable *statements;
  GError *error;

  /* Optional: is told when there is an error to take. */
  void (*on_error) (gpointer data);
  gpointer data;
} HtSql;

typedef sqlite3_stmt HtRows;

/* @name is a path or a URI. Once @cancellable is cancelled, statements fail. */
HtSql *ht_sql_open (const char *name, int flags, GCancellable *cancellable);
void ht_sql_close (HtSql *self);

/* The caller owns the URI. */
char *ht_sql_dup_uri (const char *path, const char *options);

/* Several statements without parameters, which need not be a literal. */
gboolean ht_sql_script (HtSql *self, const char *script);
gboolean ht_sql_run (HtSql *self, const char *statement, const char *types, ...);

/* The first column of the first row. */
gint64 ht_sql_get (HtSql *self, const char *statement, const char *types, ...);

/* Hold the rows in a g_autoptr. Until that ends, their statement cannot be used again. */
HtRows *ht_sql_query (HtSql *self, const char *statement, const char *types, ...);
gboolean ht_sql_next (HtSql *self, HtRows *rows);

/* Empty for NULL. It lasts until the next row. */
const char *ht_rows_get_text (HtRows *rows, int column);

/* Keeps an error of the caller's own. Returns FALSE. */
gboolean ht_sql_fail (HtSql *self, HtStoreError code, const char *detail);

/* Returns FALSE if there was an error, which the connection then no longer has. */
gboolean ht_sql_check (HtSql *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtSql, ht_sql_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtRows, sqlite3_reset)
