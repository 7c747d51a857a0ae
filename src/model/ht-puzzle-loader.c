#include "config.h"

#include "model/ht-puzzle-loader.h"

#include <glib/gi18n.h>

#include "formats/ht-format-error.h"
#include "formats/ht-reader.h"

#define MAX_MIB 16
#define CHUNK 65536

static GBytes *
read_all (gpointer source, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = G_IS_FILE (source)
                                        ? G_INPUT_STREAM (g_file_read (source, cancellable, error))
                                        : g_object_ref (source);
  g_autoptr (GByteArray) text = g_byte_array_new ();
  guint8 chunk[CHUNK];
  gssize n;

  if (stream == NULL)
    return NULL;
  while ((n = g_input_stream_read (stream, chunk, sizeof chunk, cancellable, error)) > 0)
    if (g_byte_array_append (text, chunk, n)->len > MAX_MIB << 20)
      {
        g_set_error (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE,
                     _ ("It is larger than the limit of %u MiB."), MAX_MIB);
        return NULL;
      }
  return n < 0 ? NULL : g_byte_array_free_to_bytes (g_steal_pointer (&text));
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GBytes) text = read_all (source, cancellable, &error);
  HtFloodGame *game = text != NULL ? ht_read_first (text, &error) : NULL;

  if (game != NULL)
    g_task_return_pointer (task, game, (GDestroyNotify) ht_flood_game_free);
  else
    g_task_return_error (task, error);
}

void
ht_load_puzzle_async (gpointer source,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer data)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, data);

  /* Opening a pipe that nobody writes to cannot be interrupted. */
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, load_in_thread);
}

HtFloodGame *
ht_load_puzzle_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
