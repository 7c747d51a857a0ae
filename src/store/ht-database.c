#include "store/ht-database.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/ht-aside.h"
#include "store/ht-schema.h"

// clang-format off
/* The flags "last" and "rank" on disk do not know yet of what is waiting, so the views add that. */
#define VIEWS                                                                                      \
  "CREATE TEMP VIEW all_events AS SELECT * FROM disk.events UNION ALL SELECT * FROM main.events;"  \
  "CREATE TEMP VIEW all_facts AS SELECT * FROM disk.facts UNION ALL SELECT * FROM main.facts;"     \
  "CREATE TEMP VIEW ranked AS SELECT * FROM all_facts "                                            \
  "  WHERE rank NOT NULL AND mark NOT IN main.covered;"                                            \
  "CREATE TEMP VIEW finals AS SELECT * FROM all_facts AS f WHERE last = 1 AND NOT EXISTS ("        \
  "  SELECT 1 FROM main.facts AS l WHERE " IS_LATER ");"

#define IS_LATER                                                                                   \
  "(l.attempt, +l.game, l.kind) = (f.attempt, f.game, f.kind) AND (l.turn, l.id) > (f.turn, f.id)"

/* Or every stroke of a drawing would be kept for good. */
#define IS_REPLACED                                                                                \
  "attempt IN (SELECT attempt FROM main.facts WHERE kind = 'document') AND NOT last"

#define MOVE_TO_DISK                                                                               \
  "INSERT OR IGNORE INTO disk.events SELECT * FROM main.events ORDER BY rowid;"                    \
  "UPDATE main.facts SET rank = NULL WHERE rank NOT NULL AND +mark IN disk.covered;"               \
  "INSERT OR IGNORE INTO disk.facts SELECT * FROM main.facts;"                                     \
  "INSERT OR IGNORE INTO disk.covered SELECT * FROM main.covered;"                                 \
  "INSERT OR IGNORE INTO disk.absorbed SELECT * FROM main.absorbed;"                               \
  "UPDATE disk.facts INDEXED BY facts_by_mark SET rank = NULL "                                    \
  "  WHERE rank NOT NULL AND mark IN main.covered;"                                                \
  "UPDATE disk.facts AS f SET last = 0 "                                                           \
  "  WHERE attempt IN (SELECT attempt FROM main.facts WHERE last) AND last "                       \
  "  AND EXISTS (SELECT 1 FROM disk.facts AS l WHERE " IS_LATER ");"                               \
  "DELETE FROM disk.events WHERE id IN (SELECT id FROM disk.facts WHERE " IS_REPLACED ");"         \
  "DELETE FROM disk.facts WHERE " IS_REPLACED ";"                                                  \
  "DELETE FROM main.events; DELETE FROM main.facts; DELETE FROM main.covered;"                     \
  "DELETE FROM main.absorbed;"

/* A commit then only hands its pages to the system, which a crash of the game cannot lose. Waiting
 * for the disk is left to ht-upkeep. */
#define TUNING                                                                                     \
  HT_PAGE_SIZE ("disk") "PRAGMA disk.journal_mode = WAL; PRAGMA disk.synchronous = NORMAL;"        \
  "PRAGMA disk.cache_size = -500;"                                                                 \
  "PRAGMA disk.journal_size_limit = 1000000; PRAGMA wal_autocheckpoint = 0;"
// clang-format on

static gboolean
is_empty (HtDatabase *self)
{
  return ht_sql_get (self->sql, "SELECT count(*) = 0 FROM disk.sqlite_schema", "") != 0;
}

static gboolean
check_version (HtDatabase *self)
{
  if (ht_sql_get (self->sql, "PRAGMA disk.user_version", "") > HT_FORMAT_VERSION
      && ht_sql_get (self->sql, "PRAGMA disk.application_id", "") == HT_APPLICATION_ID)
    ht_sql_fail (self->sql, HT_STORE_ERROR_NEWER, self->path);
  return self->sql->error == NULL;
}

static gboolean
check_tables (HtDatabase *self)
{
  if (ht_sql_get (self->sql,
                  "SELECT count(*) FROM (SELECT sql FROM main.sqlite_schema "
                  "EXCEPT SELECT sql FROM disk.sqlite_schema)",
                  "")
      > 0)
    ht_sql_fail (self->sql, HT_STORE_ERROR_DAMAGED, self->path);
  return self->sql->error == NULL;
}

/* A damaged header can forbid writing to a file that allows it. */
static gboolean
check_header (HtDatabase *self)
{
  return sqlite3_db_readonly (self->sql->handle, "disk") == 0 || g_access (self->path, W_OK) != 0
         || ht_sql_fail (self->sql, HT_STORE_ERROR_DAMAGED, self->path);
}

/* Another instance may be doing the same. */
static gboolean
make_tables (HtDatabase *self)
{
  return ht_sql_script (self->sql, "BEGIN IMMEDIATE")
         && (!is_empty (self) || ht_sql_script (self->sql, HT_SCHEMA ("disk")))
         && ht_sql_script (self->sql, "COMMIT");
}

static void
roll_back (HtDatabase *self)
{
  sqlite3_exec (self->sql->handle, "ROLLBACK", NULL, NULL, NULL);
}

static void
detach (HtDatabase *self)
{
  roll_back (self);
  sqlite3_exec (self->sql->handle, "DETACH disk", NULL, NULL, NULL);
  g_clear_error (&self->sql->error);
  self->is_attached = self->is_blind = FALSE;
}

static gboolean
attach (HtDatabase *self, const char *options)
{
  g_autofree char *uri = ht_sql_dup_uri (self->path, options);

  detach (self);
  if (ht_sql_run (self->sql, "ATTACH ? AS disk", "s", uri))
    return check_version (self);
  /* A header that SQLite cannot use, such as one of another encoding. */
  if (sqlite3_errcode (self->sql->handle) == SQLITE_ERROR)
    self->sql->error->code = HT_STORE_ERROR_DAMAGED;
  return FALSE;
}

/* SQLite reads a database in WAL mode only if it can make two more files beside it, or is promised
 * that nobody writes. */
static void
attach_stand_in (HtDatabase *self)
{
  g_autofree char *journal = g_strconcat (self->path, "-wal", NULL);
  gboolean is_readable = attach (self, "mode=ro&immutable=1") && check_tables (self);

  if (!is_readable && attach (self, "mode=memory"))
    make_tables (self);
  self->is_blind = ht_get_file_size (is_readable ? journal : self->path) > 0;
}

/* The database and its journals are renamed one by one. A job or an instance that opened it
 * meanwhile would pair it with the journal of the next database. */
typedef int FolderLock;

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (FolderLock, close, -1)

static FolderLock
lock_folder (const HtDatabase *self, int how)
{
  int folder;

  g_mkdir_with_parents (self->folder, 0700);
  folder = open (self->folder, O_RDONLY | O_CLOEXEC);
  if (folder >= 0)
    flock (folder, how);
  return folder;
}

gboolean
ht_database_attach (HtDatabase *self, int milliseconds, GError **error)
{
  G_GNUC_UNUSED g_auto (FolderLock) lock = lock_folder (self, LOCK_SH);

  sqlite3_busy_timeout (self->sql->handle, milliseconds);
  self->is_attached =
      attach (self, "mode=rwc") && check_header (self) && (is_empty (self) || check_tables (self))
      && ht_sql_script (self->sql, TUNING) && (!is_empty (self) || make_tables (self));
  if (!ht_sql_check (self->sql, error))
    attach_stand_in (self);
  ht_database_has_news (self);
  return self->is_attached;
}

gboolean
ht_database_is_current (HtDatabase *self)
{
  int has_moved = 0;

  sqlite3_file_control (self->sql->handle, "disk", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  return self->is_attached && !has_moved && sqlite3_db_readonly (self->sql->handle, "disk") == 0;
}

static gint64
get_last_row (HtDatabase *self)
{
  return ht_sql_get (self->sql, "SELECT max(rowid) FROM disk.events", "");
}

gboolean
ht_database_has_news (HtDatabase *self)
{
  gint64 before = self->last_row;

  self->last_row = get_last_row (self);
  return self->last_row != before;
}

gboolean
ht_database_set_aside (HtDatabase *self, const char *label)
{
  G_GNUC_UNUSED g_auto (FolderLock) lock = lock_folder (self, LOCK_EX);

  detach (self);
  return ht_set_aside (self->path, label);
}

gboolean
ht_database_commit (HtDatabase *self,
                    int milliseconds,
                    HtCommitFunc also,
                    gpointer data,
                    GError **error)
{
  gint64 before;

  if (!ht_sql_check (self->sql, error))
    return FALSE;
  if (!self->is_attached)
    return ht_store_fail (error, HT_STORE_ERROR_NOT_WRITABLE, self->path);

  sqlite3_busy_timeout (self->sql->handle, milliseconds);
  if (ht_sql_script (self->sql, "BEGIN IMMEDIATE") && check_version (self))
    {
      before = get_last_row (self);
      if ((also == NULL || also (self, data)) && ht_sql_script (self->sql, MOVE_TO_DISK))
        {
          gint64 added = get_last_row (self) - before;

          if (ht_sql_script (self->sql, "COMMIT"))
            self->last_row += added;
        }
    }
  roll_back (self);
  return ht_sql_check (self->sql, error);
}

HtDatabase *
ht_database_new (const char *folder, const HtCodec *const *codecs, GCancellable *cancellable)
{
  HtDatabase *self = g_rc_box_new0 (HtDatabase);
  gsize n_codecs = 0;

  while (codecs[n_codecs] != NULL)
    n_codecs++;
  self->codecs = g_memdup2 (codecs, (n_codecs + 1) * sizeof (gpointer));
  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, HT_DATABASE_NAME, NULL);
  self->sql = ht_sql_open (":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, cancellable);
  ht_sql_script (self->sql,
                 "PRAGMA temp_store = MEMORY; PRAGMA main.secure_delete = OFF;" HT_PAGE_SIZE (
                     "main") HT_SCHEMA ("main") VIEWS HT_SLOTS_TABLE);
  return self;
}

static void
clear (gpointer data)
{
  HtDatabase *self = data;

  /* The last to close moves the journal into the file, but must not remove it. A running game loses
   * its lock whenever it looks into the file in another way, as a file chooser does. */
  sqlite3_file_control (self->sql->handle, "disk", SQLITE_FCNTL_PERSIST_WAL, &(int){ 1 });
  sqlite3_db_config (self->sql->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !self->is_attached, NULL);
  ht_sql_close (self->sql);
  g_free (self->codecs);
  g_free (self->folder);
  g_free (self->path);
}

void
ht_database_unref (HtDatabase *self)
{
  g_rc_box_release_full (self, clear);
}
