#include "config.h"

#include "cli/ht-source.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define MAX_LINE_BYTES (1 << 20)

struct _HtSource
{
  const char *const *paths; /* from the current one on */
  HtReaderOptions options;
  HtReader *reader;
  int fd;
};

HtSource *
ht_source_new (const char *const *paths, const HtReaderOptions *options)
{
  HtSource *self = g_new0 (HtSource, 1);

  self->paths = paths;
  self->options = *options;
  self->fd = -1;
  return self;
}

static void
close_file (HtSource *self)
{
  g_clear_pointer (&self->reader, ht_reader_free);
  if (self->fd > STDIN_FILENO)
    close (self->fd);
  self->fd = -1;
}

void
ht_source_free (HtSource *self)
{
  close_file (self);
  g_free (self);
}

static gssize
read_file (gpointer data, guint8 *buffer, gsize size)
{
  const HtSource *self = data;
  gssize n;

  do
    n = read (self->fd, buffer, size);
  while (n < 0 && errno == EINTR);
  return n;
}

static char *
describe (const GError *error)
{
  if (error->code != HT_FORMAT_ERROR_AMBIGUOUS)
    return g_strdup (error->message);
  /* Translators: the options are not translated. */
  return g_strjoin (" ", error->message, _ ("Say which with --input grid or --input lines."), NULL);
}

/* Leaves @entry without a puzzle and without a fault at the end of the file. */
static void
read_entry (HtSource *self, HtEntry *entry)
{
  g_autoptr (GError) error = NULL;

  if (self->reader == NULL)
    {
      self->fd = g_str_equal (*self->paths, "-") ? STDIN_FILENO
                                                 : open (*self->paths, O_RDONLY | O_CLOEXEC);
      if (self->fd < 0)
        {
          entry->fault = g_strdup (g_strerror (errno));
          return;
        }
      self->reader = ht_reader_new (ht_lines_new (read_file, self, MAX_LINE_BYTES), &self->options);
    }

  entry->puzzle = ht_reader_next (self->reader, &error);
  entry->line =
      entry->puzzle != NULL ? entry->puzzle->line : ht_reader_get_error_line (self->reader);
  if (error != NULL)
    entry->fault = describe (error);
  else if (entry->puzzle != NULL && entry->puzzle->game == NULL)
    entry->fault = g_strdup (_ ("This link is to a game other than Flood-It."));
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
          close_file (self);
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
