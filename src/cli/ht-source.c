#include "config.h"

#include "cli/ht-source.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "formats/text/ht-parsing.h"

struct _HtSource
{
  const char *const *paths; /* from the current one on */
  HtReaderOptions options;
  gboolean duels;
  HtReader *reader;
};

HtSource *
ht_source_new (const char *const *paths, const HtReaderOptions *options, gboolean duels)
{
  HtSource *self = g_new0 (HtSource, 1);

  self->paths = paths;
  self->options = *options;
  self->duels = duels;
  return self;
}

void
ht_source_free (HtSource *self)
{
  g_clear_pointer (&self->reader, ht_reader_free);
  g_free (self);
}

static char *
describe (const GError *error)
{
  const char *advice = NULL;

  if (g_error_matches (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_LABEL))
    /* Translators: the options are not translated. */
    advice = _ ("Use --input grid to read it as cells, or --input labeled to leave it out.");
  if (g_error_matches (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_AMBIGUOUS))
    /* Translators: the options are not translated. */
    advice = _ ("Use --input grid to read one board, or --input lines to read several.");
  return g_strjoin (" ", error->message, advice, NULL);
}

/* Leaves @entry without a puzzle and without a fault at the end of the file. */
static void
read_entry (HtSource *self, HtEntry *entry)
{
  g_autoptr (GError) error = NULL;

  if (self->reader == NULL)
    {
      int fd = g_str_equal (*self->paths, "-") ? STDIN_FILENO
                                               : open (*self->paths, O_RDONLY | O_CLOEXEC);
      g_autoptr (GInputStream) stream = NULL;

      if (fd < 0)
        {
          entry->fault = g_strdup (g_strerror (errno));
          return;
        }
      stream = g_unix_input_stream_new (fd, fd != STDIN_FILENO);
      self->reader = ht_reader_new (ht_lines_new (stream), &self->options);
    }

  entry->puzzle = ht_reader_next (self->reader, &error);
  entry->line =
      entry->puzzle != NULL ? entry->puzzle->first_line : ht_reader_get_error_line (self->reader);
  if (self->duels && entry->puzzle != NULL && entry->puzzle->game != NULL)
    ht_check_duel (entry->puzzle->game->board, &error);
  if (error != NULL)
    entry->fault = describe (error);
  else if (entry->puzzle != NULL
           && (entry->puzzle->game == NULL
               || (!self->duels && g_str_equal (entry->puzzle->game_name, "duel"))))
    entry->fault = g_strdup (_ ("This link is to a game other than Flood-It or Mosaic."));
}

HtEntry *
ht_source_next (HtSource *self)
{
  while (*self->paths != NULL)
    {
      HtEntry *entry = g_new0 (HtEntry, 1);

      entry->file = ht_make_plain (*self->paths);
      read_entry (self, entry);
      if (entry->puzzle == NULL || entry->fault != NULL)
        {
          g_clear_pointer (&self->reader, ht_reader_free);
          self->paths++;
        }
      if (entry->puzzle != NULL || entry->fault != NULL)
        return entry;
      ht_entry_free (entry);
    }
  return NULL;
}

void
ht_entry_free (HtEntry *self)
{
  g_free (self->file);
  g_clear_pointer (&self->puzzle, ht_puzzle_free);
  g_free (self->fault);
  g_free (self);
}
