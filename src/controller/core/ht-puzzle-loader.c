#include "config.h"

#include "controller/core/ht-puzzle-loader.h"

#include <glib/gi18n.h>

#include "controller/core/ht-files.h"
#include "controller/core/ht-picture-file.h"
#include "rules/make/ht-tracing.h"
#include "store/ht-opened-packs.h"

#define MAX_MIB 16
#define MAX_PICTURE_MIB 64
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
    {
      g_autoptr (GBytes) so_far = NULL;
      guint limit;

      g_byte_array_append (text, chunk, n);
      so_far = g_bytes_new_static (text->data, text->len);
      limit = ht_picture_file_sniff (so_far) ? MAX_PICTURE_MIB : MAX_MIB;
      if (text->len > limit << 20)
        {
          g_set_error (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE,
                       _ ("It is larger than the limit of %u MiB."), limit);
          return NULL;
        }
    }
  return n < 0 ? NULL : g_byte_array_free_to_bytes (g_steal_pointer (&text));
}

/* Without its extension; or NULL if it is no file. */
static char *
dup_name (gpointer source)
{
  g_autofree char *base = G_IS_FILE (source) ? g_file_get_basename (source) : NULL;
  char *name = base != NULL ? g_filename_display_name (base) : NULL;
  char *dot = name != NULL ? strrchr (name, '.') : NULL;

  if (dot != NULL && dot > name)
    *dot = '\0';
  return name;
}

/* A reply may quote the link that it answers. */
static gboolean
has_several (const GPtrArray *entries)
{
  const HtPackEntry *first = entries->pdata[0];

  for (guint i = 1; i < entries->len; i++)
    {
      const HtPackEntry *entry = entries->pdata[i];

      if (!ht_board_equal (entry->board, first->board)
          || g_strcmp0 (entry->puzzle->title, first->puzzle->title) != 0)
        return TRUE;
    }
  return FALSE;
}

static HtOpening
parse (const char *name, GBytes *text, HtLayout layout, GError **error)
{
  HtPackFile *file = ht_pack_file_read (text, layout, error);

  HtPuzzle *first;

  if (file == NULL)
    return (HtOpening){ NULL };
  first = ((HtPackEntry *) file->entries->pdata[0])->puzzle;
  if (has_several (file->entries))
    return (HtOpening){ file, first, ht_opened_packs_describe (file, name) };
  if (first->title == NULL)
    first->title = g_strdup (file->title);
  return (HtOpening){ file, first };
}

void
ht_opening_clear (HtOpening *self)
{
  g_clear_pointer (&self->file, ht_pack_file_free);
  g_clear_pointer (&self->pack, g_variant_unref);
  self->puzzle = NULL;
}

static HtRaster *
decode (GBytes *bytes, GError **error)
{
  g_autoptr (HtRaster) picture = ht_picture_file_decode (bytes, error);
  g_autoptr (HtBoard) board =
      picture != NULL
          ? ht_trace (picture, &(HtTracePlan){ .size = HT_TRACE_MIN_SIZE, .n_colors = 2 })
          : NULL;

  if (picture != NULL && board == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("The picture is all transparent."));
  return board != NULL ? g_steal_pointer (&picture) : NULL;
}

static void
load (gpointer job, HtSolverLimits *limits)
{
  HtLoaded *loaded = job;
  g_autoptr (GBytes) text = read_all (loaded->source, limits->data, &loaded->error);
  gboolean is_label;

  if (text == NULL)
    return;
  loaded->name = dup_name (loaded->source);
  if (ht_picture_file_sniff (text))
    {
      loaded->picture = decode (text, &loaded->error);
      return;
    }
  loaded->opening = parse (loaded->name, text, HT_LAYOUT_AUTO, &loaded->error);
  is_label = g_error_matches (loaded->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_LABEL);
  if (!is_label && !g_error_matches (loaded->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_AMBIGUOUS))
    return;
  loaded->readings[0] = parse (loaded->name, text, HT_LAYOUT_GRID, NULL);
  loaded->readings[1] =
      parse (loaded->name, text, is_label ? HT_LAYOUT_LABELED : HT_LAYOUT_LINES, NULL);
}

static void
loaded_free (gpointer job)
{
  HtLoaded *self = job;

  g_object_unref (self->source);
  ht_opening_clear (&self->opening);
  g_clear_pointer (&self->picture, ht_raster_unref);
  g_free (self->name);
  for (guint i = 0; i < G_N_ELEMENTS (self->readings); i++)
    ht_opening_clear (&self->readings[i]);
  g_clear_error (&self->error);
  g_free (self);
}

void
ht_load_puzzle_async (GCancellable **running, gpointer source, HtDoneFunc done, gpointer owner)
{
  const HtLoaded job = { g_object_ref (source) };

  ht_task_run (running, load, g_memdup2 (&job, sizeof job), loaded_free, done, owner);
}
