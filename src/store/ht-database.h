/* The database of a data folder, for one thread at a time.
 *
 * The connection has the tables twice. Changes go to "main", which is in memory, and a commit moves
 * them to "disk". Questions go to views of both. So the answers are right, and play goes on, while
 * the disk is full, read-only or busy. */

#pragma once

#include "store/ht-codec.h"
#include "store/ht-sql.h"

/* How long another connection may hold up the start, or the end. */
#define HT_PATIENCE_MILLISECONDS 1000

typedef struct
{
  HtSql *sql;
  char *folder;
  char *path;
  const HtCodec **codecs; /* ends in NULL */
  gboolean is_attached;   /* to the file. Otherwise "disk" is read-only, or empty */
  gboolean is_blind;      /* and lacks some of what the files have */
  gint64 last_row;        /* of the events on disk, when it last looked */
} HtDatabase;

/* A GRcBox. Attach it next. */
HtDatabase *
ht_database_new (const char *folder, const HtCodec *const *codecs, GCancellable *cancellable);
void ht_database_unref (HtDatabase *self);

/* Opens the file or makes it, and waits up to @milliseconds if it is locked. After a failure too,
 * questions can be asked. */
gboolean ht_database_attach (HtDatabase *self, int milliseconds, GError **error);

/* Whether the file that was attached is still in its place. */
gboolean ht_database_is_current (HtDatabase *self);

/* Whether another connection has added events since this was last asked. */
gboolean ht_database_has_news (HtDatabase *self);

/* Renames the file and its journal to NAME.@label-N. Attach it again afterwards. */
gboolean ht_database_set_aside (HtDatabase *self, const char *label);

/* Writes all changes or none, and waits up to @milliseconds for its turn. @also, which may be NULL,
 * writes more within the same transaction. */
typedef gboolean (*HtCommitFunc) (HtDatabase *self, gpointer data);
gboolean ht_database_commit (HtDatabase *self,
                             int milliseconds,
                             HtCommitFunc also,
                             gpointer data,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtDatabase, ht_database_unref)
