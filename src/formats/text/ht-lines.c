#include "config.h"

#include "formats/text/ht-lines.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"

#define MAX_LINE_BYTES (1 << 20)

/* GDataInputStream has no limit on a line, and waits on a pipe for what follows a CR. */
struct _HtLines
{
  GBufferedInputStream *stream;
  gsize max_line_bytes;
  gboolean ended;
  gboolean after_cr;

  char *raw;
  GString *line;
  GString *previous;
  const char *rest; /* in the line; NULL until that is read */
  guint number;
  GError *error;
};

HtLines *
ht_lines_new (GInputStream *stream)
{
  HtLines *self = g_new0 (HtLines, 1);

  self->stream = G_BUFFERED_INPUT_STREAM (g_buffered_input_stream_new (stream));
  self->max_line_bytes = MAX_LINE_BYTES;
  self->line = g_string_new (NULL);
  self->previous = g_string_new (NULL);
  return self;
}

HtLines *
ht_lines_new_for_bytes (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  HtLines *self = ht_lines_new (stream);

  self->max_line_bytes = G_MAXSIZE;
  return self;
}

void
ht_lines_free (HtLines *self)
{
  g_object_unref (self->stream);
  g_free (self->raw);
  g_string_free (self->line, TRUE);
  g_string_free (self->previous, TRUE);
  g_clear_error (&self->error);
  g_free (self);
}

/* Or -1 at the end. A terminal would be asked again after that. */
static int
read_byte (HtLines *self)
{
  int byte =
      self->ended ? -1 : g_buffered_input_stream_read_byte (self->stream, NULL, &self->error);

  self->ended = byte < 0;
  return byte;
}

static gboolean
read_bytes (HtLines *self)
{
  g_autofree char *size = NULL;
  int byte = read_byte (self);

  if (byte == '\n' && self->after_cr)
    byte = read_byte (self);
  if (byte < 0)
    return FALSE;
  self->number++;
  g_string_assign (self->previous, self->line->str);
  for (g_string_truncate (self->line, 0);
       byte > 0 && byte != '\n' && byte != '\r' && self->line->len <= self->max_line_bytes;
       byte = read_byte (self))
    g_string_append_c (self->line, byte);
  self->after_cr = byte == '\r';
  if (self->line->len <= self->max_line_bytes)
    return byte == 0 ? ht_fail_encoding (&self->error) : self->error == NULL;
  size = g_format_size_full (self->max_line_bytes, G_FORMAT_SIZE_IEC_UNITS);
  /* Translators: %s is a size such as "1.0 MiB". */
  return ht_fail (&self->error, _ ("The line is longer than the limit of %s."), size);
}

const char *
ht_lines_peek (HtLines *self)
{
  gboolean has_tab;

  if (self->rest != NULL || self->error != NULL || !read_bytes (self))
    return self->rest;
  g_free (self->raw);
  self->raw = g_utf8_make_valid (self->line->str, -1);
  ht_characters_clean (g_string_assign (self->line, self->raw));
  has_tab = strchr (self->line->str, '\t') != NULL;
  if (*g_strstrip (self->line->str) == '\0' && has_tab)
    g_string_assign (self->line, "\t");
  return self->rest = self->line->str;
}

const char *
ht_lines_get_raw (const HtLines *self)
{
  return self->raw;
}

const char *
ht_lines_get_previous (const HtLines *self)
{
  return self->previous->str;
}

void
ht_lines_skip_to (HtLines *self, const char *rest)
{
  self->rest = rest;
}

gboolean
ht_lines_is_whole (const HtLines *self)
{
  return self->rest == self->line->str;
}

guint
ht_lines_get_number (const HtLines *self)
{
  return self->number;
}

const GError *
ht_lines_get_error (const HtLines *self)
{
  return self->error;
}
