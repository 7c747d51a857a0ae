#include "config.h"

#include "formats/text/ht-lines.h"

#include <glib/gi18n.h>

#include "formats/text/ht-characters.h"
#include "formats/text/ht-parsing.h"

#define MAX_LINE_BYTES (1 << 20)

/* GDataInputStream has no limit on a line, and waits on a pipe for what follows a CR. */
struct _HtLines
{
  GBufferedInputStream *stream;
  gsize max_line_bytes;
  gboolean started;
  gboolean ended;
  gboolean after_cr;

  GString *line;
  const char *rest; /* in the line; NULL until that is read */
  guint number;
  GError *error;
};

static GBufferedInputStream *
buffer (GInputStream *stream)
{
  return G_BUFFERED_INPUT_STREAM (g_buffered_input_stream_new (stream));
}

HtLines *
ht_lines_new (GInputStream *stream)
{
  HtLines *self = g_new0 (HtLines, 1);

  self->stream = buffer (stream);
  self->max_line_bytes = MAX_LINE_BYTES;
  self->line = g_string_new (NULL);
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
  g_string_free (self->line, TRUE);
  g_clear_error (&self->error);
  g_free (self);
}

static gboolean
fail_binary (HtLines *self)
{
  return ht_fail (&self->error, "%s", _ ("This is not a text file."));
}

/* The next bytes, of which there are none only at the end. */
static const char *
fill (HtLines *self, gsize *n)
{
  g_autoptr (GError) error = NULL;

  if (!self->ended && g_buffered_input_stream_get_available (self->stream) == 0)
    self->ended = g_buffered_input_stream_fill (self->stream, -1, NULL, &error) <= 0;

  /* Half a character at the end is what appending a line end to UTF-16 leaves. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    fail_binary (self);
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT))
    self->error = g_steal_pointer (&error);
  return g_buffered_input_stream_peek_buffer (self->stream, n);
}

static void
start (HtLines *self)
{
  g_autoptr (GCharsetConverter) converter = NULL;
  g_autoptr (GInputStream) converted = NULL;
  gsize n;
  const char *bytes = fill (self, &n);

  self->started = TRUE;
  if (n == 0 || (*bytes != '\xff' && *bytes != '\xfe'))
    return;
  converter = g_charset_converter_new ("UTF-8", "UTF-16", &self->error);
  if (converter == NULL)
    return;
  converted = g_converter_input_stream_new (G_INPUT_STREAM (self->stream), G_CONVERTER (converter));
  g_object_unref (self->stream);
  self->stream = buffer (converted);
}

static void
consume (HtLines *self, gsize n)
{
  g_input_stream_skip (G_INPUT_STREAM (self->stream), n, NULL, NULL);
}

static gboolean
fail_too_long (HtLines *self)
{
  g_autofree char *size = g_format_size_full (self->max_line_bytes, G_FORMAT_SIZE_IEC_UNITS);

  g_set_error (&self->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE,
               /* Translators: %s is a size such as "1.0 MiB". */
               _ ("The line is longer than the limit of %s."), size);
  return FALSE;
}

static gboolean
read_bytes (HtLines *self)
{
  gsize n;
  const char *bytes = fill (self, &n);

  if (n > 0 && *bytes == '\n' && self->after_cr)
    {
      consume (self, 1);
      bytes = fill (self, &n);
    }
  if (n == 0)
    return FALSE;

  self->number++;
  g_string_truncate (self->line, 0);
  for (; n > 0; bytes = fill (self, &n))
    {
      gsize length = 0;

      while (length < n && bytes[length] != '\n' && bytes[length] != '\r')
        length++;
      if (memchr (bytes, '\0', length) != NULL)
        return fail_binary (self);
      if (self->line->len + length > self->max_line_bytes)
        return fail_too_long (self);

      g_string_append_len (self->line, bytes, (gssize) length);
      self->after_cr = length < n && bytes[length] == '\r';
      consume (self, MIN (length + 1, n));
      if (length < n)
        break;
    }
  return self->error == NULL;
}

static gboolean
read_line (HtLines *self)
{
  if (!self->started)
    start (self);
  if (self->error != NULL || !read_bytes (self))
    return FALSE;

  if (!g_utf8_validate (self->line->str, -1, NULL))
    {
      g_autofree char *text =
          g_convert (self->line->str, -1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);

      if (text == NULL)
        return fail_binary (self);
      g_string_assign (self->line, text);
    }
  ht_characters_clean (self->line);
  g_strstrip (self->line->str);
  return TRUE;
}

const char *
ht_lines_peek (HtLines *self)
{
  if (self->rest == NULL && read_line (self))
    self->rest = self->line->str;
  return self->rest;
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

void
ht_lines_advance (HtLines *self)
{
  self->rest = NULL;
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
