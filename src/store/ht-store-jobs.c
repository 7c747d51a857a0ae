#include "store/ht-store-private.h"

#include "store/ht-events.h"
#include "store/ht-slots.h"
#include "store/ht-transfer.h"
#include "store/ht-unwritten.h"
#include "store/ht-upkeep.h"

#define SETTLE_MILLISECONDS 2000

/* Gathering this much takes less time than opening the window. */
#define QUICK_BYTES (512 << 10)

typedef struct
{
  HtJob *job;
  HtJobFunc func;
  GTask *caller; /* or NULL */
} Run;

static void
run_free (gpointer data)
{
  Run *run = data;

  g_clear_object (&run->caller);
  ht_job_free (run->job);
  g_free (run);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;
  GError *error = NULL;

  if (run->func (run->job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* Gives @target the changes that only @source has. A game in front becomes one that waits. */
static void
pass_changes (HtDatabase *source, HtDatabase *target)
{
  g_autoptr (HtRows) events =
      ht_sql_query (source->sql, "SELECT id, record, turn FROM main.events", "");
  g_autoptr (HtRows) saves =
      ht_sql_query (source->sql, "SELECT * FROM slots WHERE claim NOT NULL", "");

  while (ht_sql_next (source->sql, events))
    {
      g_autoptr (GVariant) record = ht_rows_dup_record (events);

      if (record != NULL)
        ht_events_add (target, record, sqlite3_column_int64 (events, 2));
    }
  while (ht_sql_next (source->sql, saves))
    {
      HtSave save = ht_rows_get_save (saves);

      ht_slots_offer (target, &save);
    }
}

/* The caller owns the task. Its source is no object, so that the store ends on the main thread. */
static GTask *
create_task (HtStore *self, HtJobFunc func, GAsyncReadyCallback callback)
{
  GTask *task = g_task_new (NULL, self->cancellable, callback, g_object_ref (self));
  Run run = { ht_job_new (self->database, self->cancellable), func };

  g_task_set_task_data (task, g_memdup2 (&run, sizeof run), run_free);
  self->n_jobs++;
  return task;
}

static HtJob *
get_job (gpointer task)
{
  return ((Run *) g_task_get_task_data (task))->job;
}

static void
set_long_job (HtStore *self, HtJob *job)
{
  self->long_job = job;
  g_object_notify (G_OBJECT (self), "busy");
}

/* The task may be freed later, on its thread. */
static void
end_task (HtStore *self, gpointer task)
{
  g_clear_pointer (&get_job (task)->database, ht_database_unref);
  self->n_jobs--;
  if (self->long_job == get_job (task))
    set_long_job (self, NULL);
  g_object_unref (self);
}

/* The next commit sets the database aside. */
static void
pass_on_damage (HtStore *self, gpointer task)
{
  if (get_job (task)->found_damage && ht_database_is_current (self->database)
      && ht_database_is_current (get_job (task)->database))
    ht_sql_fail (self->database->sql, HT_STORE_ERROR_DAMAGED, self->database->path);
}

static gboolean
was_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* The window opens on the puzzle that was being played, as it did. */
static void
follow_move (HtStore *self, const char *slot)
{
  g_autofree char *place = g_settings_get_string (self->settings, "place");

  if (slot != NULL && *place == '\0')
    g_settings_set_string (self->settings, "place", slot);
}

static void
on_gathered (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autoptr (GError) error = NULL;
  const HtJob *job = get_job (task);
  HtStore *self = data;

  /* What cannot be written counts all the same, and is tried again with the rest. */
  if (g_task_propagate_boolean (G_TASK (task), &error))
    ht_unwritten_set (self->settings, (const char *const *) job->lines, FALSE);
  else if (!was_cancelled (error))
    pass_changes (job->database, self->database);

  if (!was_cancelled (error))
    {
      self->must_gather = FALSE;
      pass_on_damage (self, task);
      for (int bit = -1; (bit = g_bit_nth_lsf (job->problems, bit)) >= 0;)
        ht_store_report (self, bit);
      follow_move (self, job->moved_to);
      ht_settings_copy_restore (self->copy);
      ht_store_revise (self);
    }
  end_task (self, task);
}

/* A job reads whatever can be read, and finds out when it comes to write. */
static gboolean
gather (HtJob *job, GError **error)
{
  ht_database_attach (job->database, HT_PATIENCE_MILLISECONDS, NULL);
  return ht_upkeep_gather (job, error);
}

void
ht_store_gather (HtStore *self)
{
  g_auto (GStrv) lines = ht_unwritten_get (self->settings);
  g_autoptr (GTask) task = NULL;
  goffset size;

  self->must_gather =
      ht_upkeep_find_strays (self->database, &size) || lines[0] != NULL || self->long_job != NULL;
  if (!self->must_gather && self->database->last_row == 0 && ht_settings_copy_restore (self->copy))
    ht_store_revise (self);
  if (!self->must_gather || self->long_job != NULL)
    return;

  task = create_task (self, gather, size > QUICK_BYTES ? on_gathered : NULL);
  get_job (task)->lines = g_steal_pointer (&lines);
  if (size > QUICK_BYTES)
    {
      set_long_job (self, get_job (task));
      g_task_run_in_thread (task, run_job);
    }
  else
    {
      g_task_run_in_thread_sync (task, run_job);
      on_gathered (NULL, G_ASYNC_RESULT (task), self);
    }
}

static gboolean
settle (HtJob *job, GError **error)
{
  return ht_database_attach (job->database, HT_PATIENCE_MILLISECONDS, error)
         && ht_upkeep_settle (job, error);
}

static void
on_settled (GObject *source, GAsyncResult *task, gpointer self)
{
  g_task_propagate_boolean (G_TASK (task), NULL);
  pass_on_damage (self, task);
  end_task (self, task);
}

static gboolean
on_settle_due (gpointer data)
{
  HtStore *self = data;
  g_autoptr (GTask) task = NULL;

  if (self->n_jobs > 0)
    return G_SOURCE_CONTINUE;
  self->settling = 0;
  task = create_task (self, settle, on_settled);
  g_task_run_in_thread (task, run_job);
  return G_SOURCE_REMOVE;
}

void
ht_store_settle_soon (HtStore *self)
{
  if (self->settling == 0)
    self->settling = g_timeout_add (SETTLE_MILLISECONDS, on_settle_due, self);
}

static void
on_transferred (GObject *source, GAsyncResult *task, gpointer data)
{
  g_autoptr (HtStore) self = g_object_ref (data);
  Run *run = g_task_get_task_data (G_TASK (task));
  g_autoptr (GTask) caller = g_steal_pointer (&run->caller);
  g_autoptr (GError) error = NULL;

  /* An import that was stopped after its commit has still happened. */
  g_task_set_check_cancellable (G_TASK (task), FALSE);
  pass_on_damage (self, task);
  end_task (self, task);
  if (!g_task_had_error (G_TASK (task)) && ht_database_has_news (self->database))
    ht_store_revise (self);
  if (self->must_gather && !g_cancellable_is_cancelled (self->cancellable))
    ht_store_gather (self);
  if (g_task_propagate_boolean (G_TASK (task), &error))
    g_task_return_pointer (caller, g_memdup2 (&run->job->added, sizeof (HtAdded)), g_free);
  else if (run->job->found_damage)
    g_task_return_new_error (caller, HT_STORE_ERROR, HT_STORE_ERROR_RECOVERING, "%s",
                             error->message);
  else
    g_task_return_error (caller, g_steal_pointer (&error));
}

static void
transfer (HtStore *self, HtJobFunc func, GObject *file, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = NULL;
  g_autoptr (GError) error = NULL;
  gboolean is_export = func == ht_transfer_export;
  HtJob *job;
  Run *run;

  g_return_if_fail (HT_IS_STORE (self) && G_IS_OBJECT (file));

  ht_store_write (self);
  task = create_task (self, func, on_transferred);
  run = g_task_get_task_data (task);
  run->caller = g_task_new (self, NULL, callback, data);
  job = run->job;
  job->file = g_object_ref (file);

  /* A full disk is a reason to export, so that goes by all that the player sees. */
  if (!ht_database_attach (job->database, HT_PATIENCE_MILLISECONDS, &error) && is_export
      && !job->database->is_blind)
    g_clear_error (&error);
  /* That write may have found damage. */
  if (error == NULL && self->long_job != NULL)
    ht_store_fail (&error, HT_STORE_ERROR_RECOVERING, job->database->path);
  if (error != NULL)
    {
      g_task_return_error (task, g_steal_pointer (&error));
      return;
    }
  if (is_export)
    pass_changes (self->database, job->database);
  set_long_job (self, job);
  g_task_run_in_thread (task, run_job);
}

void
ht_store_export (HtStore *self, GObject *file, GAsyncReadyCallback callback, gpointer data)
{
  transfer (self, ht_transfer_export, file, callback, data);
}

void
ht_store_import (HtStore *self, GObject *file, GAsyncReadyCallback callback, gpointer data)
{
  transfer (self, ht_transfer_import, file, callback, data);
}

gboolean
ht_store_finish (HtStore *self, GAsyncResult *result, HtAdded *added, GError **error)
{
  g_autofree HtAdded *counts = NULL;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  counts = g_task_propagate_pointer (G_TASK (result), error);
  if (counts != NULL && added != NULL)
    *added = *counts;
  return counts != NULL;
}

gboolean
ht_store_is_busy (HtStore *self)
{
  g_return_val_if_fail (HT_IS_STORE (self), FALSE);

  return self->long_job != NULL;
}

double
ht_store_get_progress (HtStore *self)
{
  return ht_store_is_busy (self) ? g_atomic_int_get (&self->long_job->permille) / 1000.0 : 1;
}

void
ht_store_stop_jobs (HtStore *self)
{
  g_cancellable_cancel (self->cancellable);
  while (self->n_jobs > 0)
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (self->cancellable);
  self->cancellable = g_cancellable_new ();
}
