#include "store/ht-job.h"

/* The rest is for writing. */
#define PERMILLE_FOR_READING 900

static void
on_sql_error (gpointer data)
{
  HtJob *self = data;

  self->found_damage |= self->database->sql->error->code == HT_STORE_ERROR_DAMAGED;
}

HtJob *
ht_job_new (const HtDatabase *database, GCancellable *cancellable)
{
  HtJob *self = g_new0 (HtJob, 1);

  self->cancellable = g_object_ref (cancellable);
  self->database = ht_database_new (database->folder, database->codecs, cancellable);
  self->database->sql->on_error = on_sql_error;
  self->database->sql->data = self;
  return self;
}

void
ht_job_free (HtJob *self)
{
  g_clear_pointer (&self->database, ht_database_unref);
  g_object_unref (self->cancellable);
  g_clear_object (&self->file);
  g_strfreev (self->lines);
  g_free (self->moved_to);
  g_free (self);
}

gboolean
ht_job_advance (HtJob *self, gint64 done, gint64 total)
{
  double share = (double) done / (double) MAX (total, 1);

  g_atomic_int_set (&self->permille, (int) (PERMILLE_FOR_READING * CLAMP (share, 0, 1)));
  return !g_cancellable_is_cancelled (self->cancellable);
}

gboolean
ht_job_commit (HtJob *self, int milliseconds, GError **error)
{
  HtSql *sql = self->database->sql;
  const char *count = "SELECT count(*) FROM main.facts WHERE kind = ?";

  self->added.results = ht_sql_get (sql, count, "s", "result");
  self->added.lessons = ht_sql_get (sql, count, "s", "lesson");
  self->added.games = ht_sql_get (
      sql, "SELECT count(*) FROM main.facts WHERE kind = 'save' AND mark NOT IN main.covered", "");
  self->added.events = ht_sql_get (sql, "SELECT count(*) FROM main.events", "");

  /* With room for the indexes, a large merge holds the lock for a fraction of the time. */
  ht_sql_script (sql, "PRAGMA disk.cache_size = -65536");
  return !g_cancellable_set_error_if_cancelled (self->cancellable, error)
         && ht_database_commit (self->database, milliseconds, NULL, NULL, error);
}
