#include "config.h"

#include "controller/core/ht-puzzle-loader.h"

#include <glib/gi18n.h>

#include "controller/core/ht-files.h"

#define MAX_MIB 16
#define CHUNK 65536

/* A sandbox has no sight of the player's files, unless a portal has handed them in. */
static GInputStream *
open_file (GFile *file, GCancellable *cancellable, GError **error)
{
  GFileInputStream *stream = g_file_read (file, cancellable, error);
  g_autofree char *name = g_file_get_parse_name (file);

  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) && ht_files_are_sandboxed ())
    {
      g_clear_error (error);
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   /* Translators: %s is a file. “Open Puzzle” is in the main menu. */
                   _ ("Huetide runs in a sandbox, and cannot see “%s” from there. Choose the file "
                      "with “Open Puzzle”, or copy its text and paste it."),
                   name);
    }
  return G_INPUT_STREAM (stream);
}

static GBytes *
read_all (gpointer source, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream =
      G_IS_FILE (source) ? open_file (source, cancellable, error) : g_object_ref (source);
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

static gboolean
is_one_line (GBytes *text)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  return size < 2 || memchr (data, '\n', size - 1) == NULL;
}

static HtFirstPuzzle
parse (GBytes *text, HtLayout layout, GError **error)
{
  g_autoptr (HtReader) reader =
      ht_reader_new (ht_lines_new_for_bytes (text),
                     &(HtReaderOptions){ .layout = layout, .max_colors = HT_PALETTE_SIZE });
  g_autoptr (GError) fault = NULL;
  HtPuzzle *puzzle = ht_reader_next (reader, &fault);
  g_autoptr (HtPuzzle) second = puzzle != NULL ? ht_reader_next (reader, &fault) : NULL;
  guint line = ht_reader_get_error_line (reader);

  /* A second one that is damaged is not passed over without a word either. */
  if (puzzle != NULL)
    return (HtFirstPuzzle){ puzzle, second != NULL || fault != NULL };
  if (line == 0 || (line == 1 && is_one_line (text)))
    g_propagate_error (error, g_steal_pointer (&fault));
  else
    /* Translators: %s is a whole sentence. */
    g_set_error (error, fault->domain, fault->code, _ ("Line %u: %s"), line, fault->message);
  return (HtFirstPuzzle){ NULL };
}

static void
load (gpointer job, HtSolverLimits *limits)
{
  HtLoaded *loaded = job;
  g_autoptr (GBytes) text = read_all (loaded->source, limits->data, &loaded->error);
  gboolean is_label;

  if (text == NULL)
    return;
  loaded->first = parse (text, HT_LAYOUT_AUTO, &loaded->error);
  is_label = g_error_matches (loaded->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_LABEL);
  if (!is_label && !g_error_matches (loaded->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_AMBIGUOUS))
    return;
  loaded->readings[0] = parse (text, HT_LAYOUT_GRID, NULL);
  loaded->readings[1] = parse (text, is_label ? HT_LAYOUT_LABELED : HT_LAYOUT_LINES, NULL);
}

static void
loaded_free (gpointer job)
{
  HtLoaded *self = job;

  g_object_unref (self->source);
  g_clear_pointer (&self->first.puzzle, ht_puzzle_free);
  for (guint i = 0; i < G_N_ELEMENTS (self->readings); i++)
    g_clear_pointer (&self->readings[i].puzzle, ht_puzzle_free);
  g_clear_error (&self->error);
  g_free (self);
}

void
ht_load_puzzle_async (GCancellable **running, gpointer source, HtDoneFunc done, gpointer owner)
{
  const HtLoaded job = { g_object_ref (source) };

  ht_task_run (running, load, g_memdup2 (&job, sizeof job), loaded_free, done, owner);
}
