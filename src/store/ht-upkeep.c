#include "store/ht-upkeep.h"

#include <glib/gstdio.h>

#include "store/ht-aside.h"
#include "store/ht-migration.h"
#include "store/ht-portable.h"
#include "store/ht-schema.h"

#define SECONDS_BETWEEN_BACKUPS (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)

#define SET_ASIDE "^progress\\.(db|backup)\\.(damaged|newer)-\\d+$"
#define UNFINISHED HT_BACKUP_NAME ".new-"

static gboolean
is_absorbed (HtDatabase *database, const char *name)
{
  return ht_sql_get (database->sql,
                     "SELECT 1 FROM disk.absorbed WHERE name = ?1 "
                     "UNION ALL SELECT 1 FROM main.absorbed WHERE name = ?1",
                     "s", name)
         != 0;
}

static void
absorb (HtDatabase *database, const char *name)
{
  ht_sql_run (database->sql, "INSERT OR IGNORE INTO main.absorbed VALUES (?)", "s", name);
}

/* The backup comes last, since its games are older. */
static GPtrArray *
find_databases (HtDatabase *database)
{
  g_auto (GStrv) names = ht_list_folder (database->folder, SET_ASIDE);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  guint n_names = g_strv_length (names);

  for (guint i = 0; i <= n_names; i++)
    {
      const char *name = i < n_names ? names[i] : HT_BACKUP_NAME;
      g_autofree char *path = g_build_filename (database->folder, name, NULL);

      if (!is_absorbed (database, name) && ht_get_file_size (path) > 0
          && (i == n_names || !ht_portable_is_newer (path)))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  return paths;
}

gboolean
ht_upkeep_find_strays (HtDatabase *database, goffset *size)
{
  g_autoptr (GPtrArray) paths = find_databases (database);

  g_ptr_array_extend_and_steal (paths, ht_migration_find (database->folder));
  *size = 0;
  for (guint i = 0; i < paths->len; i++)
    *size += ht_get_file_size (paths->pdata[i]);
  return paths->len > 0;
}

static void
read_databases (HtJob *job)
{
  g_autoptr (GPtrArray) paths = find_databases (job->database);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name = g_path_get_basename (paths->pdata[i]);
      gboolean is_backup = g_str_equal (name, HT_BACKUP_NAME);

      if (is_backup && ht_portable_is_newer (paths->pdata[i]))
        ht_set_aside (paths->pdata[i], "newer");
      else if (ht_portable_salvage (job, paths->pdata[i], NULL))
        absorb (job->database, name);
      if (is_backup && paths->len == 1 && job->database->is_attached
          && is_absorbed (job->database, name))
        job->problems |= 1U << HT_STORE_ERROR_MISSING;
    }
}

gboolean
ht_upkeep_gather (HtJob *job, GError **error)
{
  g_autoptr (GPtrArray) old = ht_migration_find (job->database->folder);

  read_databases (job);
  ht_migration_read (job, old);
  if (!ht_job_commit (job, HT_PATIENCE_MILLISECONDS, error))
    return FALSE;

  /* The old files keep their names until a power cut can no longer undo the commit. */
  if (ht_sql_get (job->database->sql, "PRAGMA disk.wal_checkpoint(FULL)", "") == 0
      && ht_sql_check (job->database->sql, NULL))
    ht_migration_set_aside (old);
  return TRUE;
}

/* One that the database has not taken in may have what that lacks. One from the future had a wrong
 * clock. */
static gboolean
is_backup_due (HtDatabase *database, const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) != 0 || status.st_size == 0
         || (is_absorbed (database, HT_BACKUP_NAME)
             && ABS (g_get_real_time () / G_USEC_PER_SEC - status.st_mtime)
                    >= SECONDS_BETWEEN_BACKUPS);
}

static gboolean
check_integrity (HtDatabase *database, GError **error)
{
  g_autoptr (HtRows) rows = ht_sql_query (database->sql, "PRAGMA disk.integrity_check(1)", "");

  if (ht_sql_next (database->sql, rows) && !g_str_equal (ht_rows_get_text (rows, 0), "ok"))
    ht_sql_fail (database->sql, HT_STORE_ERROR_DAMAGED, ht_rows_get_text (rows, 0));
  return ht_sql_check (database->sql, error);
}

static void
remove_unfinished (const char *folder)
{
  g_auto (GStrv) names = ht_list_folder (folder, "^" UNFINISHED "\\w{6}$");

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      g_remove (path);
    }
}

static gboolean
back_up (HtJob *job, const char *path, GError **error)
{
  HtDatabase *database = job->database;
  g_autofree char *unfinished = g_build_filename (database->folder, UNFINISHED "XXXXXX", NULL);
  gboolean done;
  int file;

  remove_unfinished (database->folder);
  absorb (database, HT_BACKUP_NAME);
  if (!check_integrity (database, error) || !ht_job_commit (job, HT_PATIENCE_MILLISECONDS, error))
    return FALSE;
  file = g_mkstemp (unfinished);
  if (file < 0)
    return ht_store_fail (error, HT_STORE_ERROR_NOT_WRITABLE, unfinished);
  g_close (file, NULL);
  done = ht_portable_write (job, unfinished, error)
         && (g_rename (unfinished, path) == 0
             || ht_store_fail (error, HT_STORE_ERROR_NOT_WRITABLE, path));
  g_remove (unfinished);
  return done;
}

gboolean
ht_upkeep_settle (HtJob *job, GError **error)
{
  HtDatabase *database = job->database;
  g_autofree char *path = g_build_filename (database->folder, HT_BACKUP_NAME, NULL);

  if (!database->is_attached)
    return ht_store_fail (error, HT_STORE_ERROR_NOT_WRITABLE, database->path);

  /* The first write after a checkpoint starts the journal anew, and waits for the disk. So that
   * this is no move's, a number is set to what it is. */
  ht_sql_script (database->sql, "PRAGMA disk.wal_checkpoint(PASSIVE);"
                                "PRAGMA disk.application_id = " G_STRINGIFY (HT_APPLICATION_ID));
  return ht_sql_check (database->sql, error)
         && (!is_backup_due (database, path) || back_up (job, path, error));
}
