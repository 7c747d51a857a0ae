#include "config.h"

#include "formats/ht-lines.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "formats/ht-format-error.h"

#define END (-1)
#define CTRL_Z 0x1a

typedef enum
{
  ENCODING_UNKNOWN,
  ENCODING_BYTES,
  ENCODING_UTF16_LE,
  ENCODING_UTF16_BE
} Encoding;

struct _HtLines
{
  HtReadFunc read;
  gpointer source;
  gsize max_line_bytes;

  const guint8 *next;
  gsize available;
  Encoding encoding;
  gboolean after_cr;

  GString *raw;
  GString *line;
  gboolean has_line;
  guint number;
  GError *error;
  guint8 buffer[16384];
};

HtLines *
ht_lines_new (HtReadFunc read, gpointer source, gsize max_line_bytes)
{
  HtLines *self = g_new0 (HtLines, 1);

  self->read = read;
  self->source = source;
  self->max_line_bytes = max_line_bytes;
  self->raw = g_string_new (NULL);
  self->line = g_string_new (NULL);
  return self;
}

HtLines *
ht_lines_new_for_bytes (GBytes *bytes)
{
  HtLines *self = ht_lines_new (NULL, NULL, G_MAXSIZE);

  self->next = g_bytes_get_data (bytes, &self->available);
  return self;
}

void
ht_lines_free (HtLines *self)
{
  g_string_free (self->raw, TRUE);
  g_string_free (self->line, TRUE);
  g_clear_error (&self->error);
  g_free (self);
}

static int
read_byte (HtLines *self)
{
  if (self->available == 0 && self->read != NULL)
    {
      gssize n = self->read (self->source, self->buffer, sizeof self->buffer);

      if (n < 0)
        g_set_error_literal (&self->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_IO, g_strerror (errno));
      if (n <= 0)
        self->read = NULL;
      self->next = self->buffer;
      self->available = MAX (n, 0);
    }
  if (self->available == 0)
    return END;
  self->available--;
  return *self->next++;
}

/* One byte, or one unit of UTF-16 after a byte-order mark. */
static int
read_unit (HtLines *self)
{
  int first = read_byte (self);
  int second;

  if (self->encoding == ENCODING_UNKNOWN)
    self->encoding = first == 0xff   ? ENCODING_UTF16_LE
                     : first == 0xfe ? ENCODING_UTF16_BE
                                     : ENCODING_BYTES;
  if (self->encoding == ENCODING_BYTES || first == END)
    return first;

  second = read_byte (self);
  if (second == END)
    return END;
  return self->encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

/* Reads up to a line end into self->raw. UTF-16 is kept in the machine's byte order. */
static gboolean
read_raw_line (HtLines *self)
{
  int unit = read_unit (self);

  if (unit == '\n' && self->after_cr)
    unit = read_unit (self);
  if (unit == END)
    return FALSE;

  self->number++;
  g_string_truncate (self->raw, 0);
  for (; unit != END && unit != '\n' && unit != '\r'; unit = read_unit (self))
    {
      gunichar2 wide = unit;

      if (unit == 0)
        {
          g_set_error_literal (&self->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_INVALID,
                               _ ("This is not a text file."));
          return FALSE;
        }
      if (self->raw->len >= self->max_line_bytes)
        {
          g_autofree char *size =
              g_format_size_full (self->max_line_bytes, G_FORMAT_SIZE_IEC_UNITS);

          g_set_error (&self->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE,
                       /* Translators: %s is a size such as "1.0 MiB". */
                       _ ("The line is longer than the limit of %s."), size);
          return FALSE;
        }
      if (self->encoding == ENCODING_BYTES)
        g_string_append_c (self->raw, (char) unit);
      else
        g_string_append_len (self->raw, (const char *) &wide, sizeof wide);
    }
  self->after_cr = unit == '\r';
  return self->error == NULL;
}

static char *
decode (const HtLines *self)
{
  const GString *raw = self->raw;

  if (self->encoding != ENCODING_BYTES)
    return g_utf16_to_utf8 ((gconstpointer) raw->str, (glong) (raw->len / sizeof (gunichar2)), NULL,
                            NULL, NULL);
  if (g_utf8_validate_len (raw->str, raw->len, NULL))
    return g_strdup (raw->str);

  /* What Windows calls ANSI. */
  return g_convert (raw->str, (gssize) raw->len, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
}

static gboolean
read_line (HtLines *self)
{
  g_autofree char *text = NULL;

  if (self->error != NULL || !read_raw_line (self))
    return FALSE;

  text = decode (self);
  if (text == NULL)
    {
      g_set_error_literal (&self->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_INVALID,
                           _ ("This is not a text file."));
      return FALSE;
    }

  g_string_truncate (self->line, 0);
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      /* Full-width forms, as Chinese and Japanese keyboards type them, and the typographic minus.
       */
      if (c >= 0xff01 && c <= 0xff5e)
        c -= 0xff01 - '!';
      if (c == 0x2212)
        c = '-';

      /* Byte-order marks, direction marks and emoji selectors cannot be seen, and mean nothing. */
      if (c >= 0x80 && g_unichar_isspace (c))
        g_string_append_c (self->line, ' ');
      else if (c != CTRL_Z
               && (c < 0x80 || (g_unichar_type (c) != G_UNICODE_FORMAT && (c & ~0xfU) != 0xfe00)))
        g_string_append_unichar (self->line, c);
    }
  g_strstrip (self->line->str);
  return TRUE;
}

const char *
ht_lines_peek (HtLines *self)
{
  if (!self->has_line)
    self->has_line = read_line (self);
  return self->has_line ? self->line->str : NULL;
}

void
ht_lines_advance (HtLines *self)
{
  self->has_line = FALSE;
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
