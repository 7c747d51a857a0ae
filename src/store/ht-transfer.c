#include "store/ht-transfer.h"

#include "store/ht-portable.h"
#include "store/ht-schema.h"

#define COMMIT_MILLISECONDS 10000
#define CHUNK 65536

/* The start of every SQLite file. Its numbers are big-endian. */
#define MAGIC "SQLite format 3"
#define HEADER_SIZE 100
#define PAGE_SIZE_AT 16
#define N_PAGES_AT 28
#define USER_VERSION_AT 60
#define APPLICATION_ID_AT 68

/* SQLite needs a file that it can seek in, which a pipe is not. */
typedef struct
{
  GFile *file;
  GFileIOStream *stream;
} Scratch;

static void
scratch_clear (Scratch *self)
{
  if (self->file != NULL)
    g_file_delete (self->file, NULL, NULL);
  g_clear_object (&self->file);
  g_clear_object (&self->stream);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scratch, scratch_clear)

static gboolean
scratch_open (Scratch *self, GError **error)
{
  self->file = g_file_new_tmp ("huetide-XXXXXX", &self->stream, error);
  return self->file != NULL;
}

static gboolean
send_file (HtJob *job, const Scratch *scratch, GError **error)
{
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_autoptr (GOutputStream) stream =
      G_IS_FILE (job->file) ? G_OUTPUT_STREAM (g_file_replace (
          G_FILE (job->file), NULL, FALSE, G_FILE_CREATE_NONE, job->cancellable, error))
                            : g_object_ref (G_OUTPUT_STREAM (job->file));

  if (stream == NULL)
    return FALSE;
  if (g_output_stream_splice (stream, g_io_stream_get_input_stream (G_IO_STREAM (scratch->stream)),
                              G_OUTPUT_STREAM_SPLICE_NONE, job->cancellable, error)
      >= 0)
    return g_output_stream_close (stream, job->cancellable, error);

  /* That leaves an earlier file of this name as it was. */
  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  return FALSE;
}

gboolean
ht_transfer_export (HtJob *job, GError **error)
{
  g_auto (Scratch) scratch = { 0 };

  return scratch_open (&scratch, error)
         && ht_portable_write (job, g_file_peek_path (scratch.file), error)
         && send_file (job, &scratch, error);
}

static guint32
get_number (const guint8 *header, gsize offset)
{
  guint32 number;

  memcpy (&number, header + offset, sizeof number);
  return GUINT32_FROM_BE (number);
}

/* The header says how long the file is, so one that is wrong is refused before it is read. */
static gboolean
check_header (const guint8 *header, gsize length, guint64 *size, GError **error)
{
  guint page_size = get_number (header, PAGE_SIZE_AT) >> 16;

  *size = (guint64) (page_size == 1 ? 65536 : page_size) * get_number (header, N_PAGES_AT);
  if (memcmp (header, MAGIC, MIN (length, sizeof MAGIC)) != 0)
    return ht_store_fail (error, HT_STORE_ERROR_FOREIGN, "No SQLite file");
  if (length < HEADER_SIZE)
    return ht_store_fail (error, HT_STORE_ERROR_CUT_OFF, "No whole header");
  if (get_number (header, APPLICATION_ID_AT) != HT_APPLICATION_ID)
    return ht_store_fail (error, HT_STORE_ERROR_FOREIGN, "Another application id");
  if (get_number (header, USER_VERSION_AT) > HT_FORMAT_VERSION)
    return ht_store_fail (error, HT_STORE_ERROR_NEWER, "A higher user version");
  return *size <= (guint64) HT_MAX_IMPORT_MIB << 20
         || ht_store_fail (error, HT_STORE_ERROR_TOO_LARGE, "Too many pages");
}

static gboolean
receive_file (HtJob *job, const Scratch *scratch, GError **error)
{
  GOutputStream *copy = g_io_stream_get_output_stream (G_IO_STREAM (scratch->stream));
  g_autoptr (GInputStream) stream =
      G_IS_FILE (job->file)
          ? G_INPUT_STREAM (g_file_read (G_FILE (job->file), job->cancellable, error))
          : g_object_ref (G_INPUT_STREAM (job->file));
  g_autofree guint8 *chunk = g_malloc0 (CHUNK);
  guint64 left;
  gsize length;

  if (stream == NULL
      || !g_input_stream_read_all (stream, chunk, HEADER_SIZE, &length, job->cancellable, error)
      || !check_header (chunk, length, &left, error))
    return FALSE;
  while (length > 0)
    {
      left -= MIN (length, left);
      if (!g_output_stream_write_all (copy, chunk, length, NULL, job->cancellable, error)
          || !g_input_stream_read_all (stream, chunk, MIN (left, CHUNK), &length, job->cancellable,
                                       error))
        return FALSE;
    }
  return left == 0 || ht_store_fail (error, HT_STORE_ERROR_CUT_OFF, "Pages are missing");
}

gboolean
ht_transfer_import (HtJob *job, GError **error)
{
  g_auto (Scratch) scratch = { 0 };

  return scratch_open (&scratch, error) && receive_file (job, &scratch, error)
         && ht_portable_read (job, g_file_peek_path (scratch.file), error)
         && ht_job_commit (job, COMMIT_MILLISECONDS, error);
}
