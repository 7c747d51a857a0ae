#include "store/ht-writer.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

typedef struct
{
  char *path;
  char *text;
  HtClaim claim;
  char *known;
  HtSaveOutcome outcome;
} Replacement;

typedef struct
{
  GPtrArray *lines; /* ends in NULL */
  GPtrArray *replacements;
  gboolean appended;
  GError *error;
} Batch;

struct _HtWriter
{
  GObject parent_instance;

  char *history_path;
  GHashTable *known; /* by path: the text that was last read or written */
  Batch *waiting;
  Batch *running; /* its thread sets only the outcomes, so nothing needs a lock */
  gboolean requested;
  gboolean busy;
  gboolean held;
};

G_DEFINE_FINAL_TYPE (HtWriter, ht_writer, G_TYPE_OBJECT)

enum
{
  SIGNAL_APPENDED,
  SIGNAL_DISPLACED,
  SIGNAL_WRITTEN,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void schedule (HtWriter *self);

static void
replacement_free (gpointer data)
{
  Replacement *replacement = data;

  g_free (replacement->path);
  g_free (replacement->text);
  g_free (replacement->known);
  g_free (replacement);
}

static Batch *
batch_new (void)
{
  Batch *batch = g_new0 (Batch, 1);

  batch->lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  batch->replacements = g_ptr_array_new_with_free_func (replacement_free);
  return batch;
}

static void
batch_free (Batch *batch)
{
  g_ptr_array_unref (batch->lines);
  g_ptr_array_unref (batch->replacements);
  g_clear_error (&batch->error);
  g_free (batch);
}

static Replacement *
batch_find (const Batch *batch, const char *path)
{
  for (guint i = 0; batch != NULL && i < batch->replacements->len; i++)
    {
      Replacement *replacement = batch->replacements->pdata[i];

      if (g_str_equal (replacement->path, path))
        return replacement;
    }
  return NULL;
}

/* Of two requests for one file, the newer text wins, and so does the stronger claim. */
static void
batch_add (Batch *batch, const char *path, const char *text, HtClaim claim)
{
  Replacement *older = batch_find (batch, path);
  Replacement *replacement = g_new (Replacement, 1);

  *replacement = (Replacement){ g_strdup (path), g_strdup (text),
                                older != NULL ? MAX (older->claim, claim) : claim };
  g_ptr_array_remove (batch->replacements, older);
  g_ptr_array_add (batch->replacements, replacement);
}

static gboolean
append_lines (const char *path, GStrv lines, GError **error)
{
  g_autofree char *text = g_strjoinv ("\n", lines);
  int fd = g_open (path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  char last = '\n';
  gboolean done;
  off_t size;

  if (fd < 0)
    return ht_fail_from_errno (path, error);

  /* A crash or a full disk may have left half a line, which must not swallow the next. */
  size = lseek (fd, 0, SEEK_END);
  done = ((size <= 0 || pread (fd, &last, 1, size - 1) >= 0)
          && dprintf (fd, "%s%s\n", last == '\n' ? "" : "\n", text) >= 0 && g_fsync (fd) == 0)
         || ht_fail_from_errno (path, error);
  g_close (fd, NULL);
  return done;
}

static void
run_batch (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const char *history_path = HT_WRITER (source)->history_path;
  g_autofree char *folder = g_path_get_dirname (history_path);
  Batch *batch = data;

  /* If this fails, so do the writes, which report it. */
  g_mkdir_with_parents (folder, 0700);

  batch->appended = batch->lines->len == 0
                    || append_lines (history_path, (GStrv) batch->lines->pdata, &batch->error);
  for (guint i = 0; i < batch->replacements->len; i++)
    {
      Replacement *job = batch->replacements->pdata[i];

      job->outcome = ht_save_file_replace (job->path, job->text, job->known, job->claim,
                                           batch->error == NULL ? &batch->error : NULL);
    }
  g_task_return_boolean (task, TRUE);
}

static void
on_batch_done (GObject *source, GAsyncResult *result, gpointer data)
{
  HtWriter *self = HT_WRITER (source);
  Batch *batch = g_steal_pointer (&self->running);

  for (guint i = 0; i < batch->replacements->len; i++)
    {
      const Replacement *job = batch->replacements->pdata[i];
      const Replacement *newer = batch_find (self->waiting, job->path);

      if (job->outcome == HT_SAVE_FAILED)
        batch_add (self->waiting, job->path, (newer != NULL ? newer : job)->text, job->claim);
      else if (job->outcome != HT_SAVE_YIELDED)
        ht_writer_expect (self, job->path, job->text);
      if (job->outcome == HT_SAVE_DISPLACED)
        g_signal_emit (self, signals[SIGNAL_DISPLACED], 0);
    }
  for (guint i = 0; i < batch->lines->len && !batch->appended; i++)
    g_ptr_array_insert (self->waiting->lines, (int) i, g_strdup (batch->lines->pdata[i]));

  self->busy = FALSE;
  if (self->requested)
    schedule (self);
  if (batch->lines->len > 0)
    g_signal_emit (self, signals[SIGNAL_APPENDED], 0, batch->lines->pdata, batch->appended);
  g_signal_emit (self, signals[SIGNAL_WRITTEN], 0, batch->error);
  batch_free (batch);
}

static gboolean
start_batch (gpointer data)
{
  HtWriter *self = data;
  g_autoptr (GTask) task = NULL;

  self->busy = !self->held;
  if (self->held)
    return G_SOURCE_REMOVE;

  task = g_task_new (self, NULL, on_batch_done, NULL);
  self->running = self->waiting;
  self->waiting = batch_new ();
  self->requested = FALSE;
  for (guint i = 0; i < self->running->replacements->len; i++)
    {
      Replacement *job = self->running->replacements->pdata[i];

      job->known = g_strdup (g_hash_table_lookup (self->known, job->path));
    }
  g_task_set_task_data (task, self->running, NULL);
  g_task_run_in_thread (task, run_batch);
  return G_SOURCE_REMOVE;
}

static void
schedule (HtWriter *self)
{
  self->requested = TRUE;
  if (self->busy)
    return;

  /* Waiting for the main loop puts all that one move writes into one batch. */
  self->busy = TRUE;
  g_idle_add_full (G_PRIORITY_DEFAULT, start_batch, g_object_ref (self), g_object_unref);
}

void
ht_writer_append (HtWriter *self, const char *line)
{
  g_return_if_fail (HT_IS_WRITER (self));
  g_return_if_fail (line != NULL);

  g_ptr_array_add (self->waiting->lines, g_strdup (line));
  schedule (self);
}

void
ht_writer_replace (HtWriter *self, const char *path, const char *text, HtClaim claim)
{
  g_return_if_fail (HT_IS_WRITER (self));
  g_return_if_fail (path != NULL && text != NULL);

  batch_add (self->waiting, path, text, claim);
  schedule (self);
}

void
ht_writer_expect (HtWriter *self, const char *path, const char *text)
{
  g_return_if_fail (HT_IS_WRITER (self));
  g_return_if_fail (path != NULL && text != NULL);

  g_hash_table_insert (self->known, g_strdup (path), g_strdup (text));
}

const char *
ht_writer_peek (HtWriter *self, const char *path)
{
  const Replacement *job;

  g_return_val_if_fail (HT_IS_WRITER (self), NULL);

  job = batch_find (self->waiting, path);
  if (job == NULL)
    job = batch_find (self->running, path);
  return job != NULL ? job->text : NULL;
}

void
ht_writer_set_held (HtWriter *self, gboolean held)
{
  g_return_if_fail (HT_IS_WRITER (self));

  self->held = held;
  if (!held && self->requested)
    schedule (self);
}

void
ht_writer_flush (HtWriter *self)
{
  g_return_if_fail (HT_IS_WRITER (self));

  if (self->waiting->lines->len + self->waiting->replacements->len > 0)
    schedule (self);
  while (self->busy)
    g_main_context_iteration (NULL, TRUE);
}

static void
ht_writer_finalize (GObject *object)
{
  HtWriter *self = HT_WRITER (object);

  g_free (self->history_path);
  g_hash_table_unref (self->known);
  batch_free (self->waiting);
  G_OBJECT_CLASS (ht_writer_parent_class)->finalize (object);
}

static void
ht_writer_class_init (HtWriterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_writer_finalize;

  signals[SIGNAL_APPENDED] =
      g_signal_new ("appended", HT_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                    2, G_TYPE_STRV | G_SIGNAL_TYPE_STATIC_SCOPE, G_TYPE_BOOLEAN);
  signals[SIGNAL_DISPLACED] = g_signal_new ("displaced", HT_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL,
                                            NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_WRITTEN] = g_signal_new ("written", HT_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ht_writer_init (HtWriter *self)
{
  self->known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->waiting = batch_new ();
}

HtWriter *
ht_writer_new (const char *history_path)
{
  HtWriter *self;

  g_return_val_if_fail (history_path != NULL, NULL);

  self = g_object_new (HT_TYPE_WRITER, NULL);
  self->history_path = g_strdup (history_path);
  return self;
}
