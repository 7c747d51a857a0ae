#include "store/ht-writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

typedef struct
{
  char *path;
  char *text;
  gboolean append;
  GError *error;
} Job;

struct _HtWriter
{
  GObject parent_instance;

  GPtrArray *jobs; /* waiting. A running batch belongs to its task, so nothing needs a lock */
  gboolean requested;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (HtWriter, ht_writer, G_TYPE_OBJECT)

static guint written_signal;

static void schedule (HtWriter *self);

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_free (job->text);
  g_clear_error (&job->error);
  g_free (job);
}

static gboolean
append_line (int fd, const char *line)
{
  off_t size = lseek (fd, 0, SEEK_END);
  char last = '\n';

  /* A crash or a full disk may have left half a line, which must not swallow this one. */
  if (size > 0 && pread (fd, &last, 1, size - 1) < 0)
    return FALSE;
  return dprintf (fd, "%s%s", last == '\n' ? "" : "\n", line) >= 0 && g_fsync (fd) == 0;
}

static void
job_run (Job *job)
{
  g_autofree char *folder = g_path_get_dirname (job->path);
  int fd;

  /* If this fails, so does the write, which reports it. */
  g_mkdir_with_parents (folder, 0700);

  if (!job->append)
    {
      g_file_set_contents (job->path, job->text, -1, &job->error);
      return;
    }

  fd = g_open (job->path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (fd < 0 || !append_line (fd, job->text))
    {
      int code = errno;

      g_set_error (&job->error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", job->path,
                   g_strerror (code));
    }
  if (fd >= 0)
    g_close (fd, NULL);
}

static void
run_batch (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GPtrArray *batch = data;

  for (guint i = 0; i < batch->len; i++)
    job_run (batch->pdata[i]);
  g_task_return_boolean (task, TRUE);
}

static Job *
find_replacement (HtWriter *self, const char *path)
{
  for (guint i = 0; i < self->jobs->len; i++)
    {
      Job *job = self->jobs->pdata[i];

      if (!job->append && g_str_equal (job->path, path))
        return job;
    }
  return NULL;
}

static void
on_batch_done (GObject *source, GAsyncResult *result, gpointer data)
{
  HtWriter *self = HT_WRITER (source);
  g_autoptr (GPtrArray) batch = data;
  g_autoptr (GError) error = NULL;

  for (guint i = batch->len; i-- > 0;)
    {
      Job *job = batch->pdata[i];

      if (job->error == NULL)
        continue;
      g_clear_error (&error);
      error = g_steal_pointer (&job->error);
      if (job->append || find_replacement (self, job->path) == NULL)
        g_ptr_array_insert (self->jobs, 0, g_ptr_array_steal_index (batch, i));
    }

  self->busy = FALSE;
  if (self->requested)
    schedule (self);
  g_signal_emit (self, written_signal, 0, error);
}

static int
appends_first (gconstpointer a, gconstpointer b)
{
  return (*(Job *const *) b)->append - (*(Job *const *) a)->append;
}

static gboolean
start_batch (gpointer data)
{
  HtWriter *self = data;
  GPtrArray *batch = self->jobs;
  g_autoptr (GTask) task = g_task_new (self, NULL, on_batch_done, batch);

  self->jobs = g_ptr_array_new_with_free_func (job_free);
  self->requested = FALSE;
  g_ptr_array_sort (batch, appends_first);
  g_task_set_task_data (task, batch, NULL);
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

static void
add_job (HtWriter *self, const char *path, const char *text, gboolean append)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ g_strdup (path), g_strdup (text), append, NULL };
  g_ptr_array_add (self->jobs, job);
  schedule (self);
}

void
ht_writer_append (HtWriter *self, const char *path, const char *line)
{
  add_job (self, path, line, TRUE);
}

void
ht_writer_replace (HtWriter *self, const char *path, const char *text)
{
  g_ptr_array_remove (self->jobs, find_replacement (self, path));
  add_job (self, path, text, FALSE);
}

void
ht_writer_flush (HtWriter *self)
{
  if (self->jobs->len > 0)
    schedule (self);
  while (self->busy)
    g_main_context_iteration (NULL, TRUE);
}

static void
ht_writer_finalize (GObject *object)
{
  g_ptr_array_unref (HT_WRITER (object)->jobs);
  G_OBJECT_CLASS (ht_writer_parent_class)->finalize (object);
}

static void
ht_writer_class_init (HtWriterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_writer_finalize;

  written_signal = g_signal_new ("written", HT_TYPE_WRITER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ht_writer_init (HtWriter *self)
{
  self->jobs = g_ptr_array_new_with_free_func (job_free);
}

HtWriter *
ht_writer_new (void)
{
  return g_object_new (HT_TYPE_WRITER, NULL);
}
