#include "formats/text/ht-characters.h"

#define EXCERPT_LENGTH 24

#define CTRL_Z 0x1a
#define JOINER 0x200d
#define MINUS 0x2212
#define WIDTH_FORMS 0xff00

static gboolean
is_pictograph (gunichar c)
{
  /* GLib counts symbols as punctuation. An emoji may also be newer than its tables. */
  return c >= 0x80 && (g_unichar_ispunct (c) || !g_unichar_isdefined (c));
}

static gboolean
is_half_a_flag (gunichar c)
{
  return g_unichar_break_type (c) == G_UNICODE_BREAK_REGIONAL_INDICATOR;
}

/* It cannot be seen, but is part of an emoji. */
static gboolean
is_emoji_glue (gunichar c)
{
  /* Tags spell the region of a flag. */
  return c == JOINER || (c >= 0xe0020 && c <= 0xe007f);
}

static gboolean
is_invisible (gunichar c)
{
  gboolean selects_variant = (c & ~0xfU) == 0xfe00;

  return c == CTRL_Z || selects_variant || g_unichar_type (c) == G_UNICODE_FORMAT;
}

/* Normalizing more than the full-width forms would make one color of ①, ² and 2. */
static gunichar
make_plain (gunichar c)
{
  gunichar plain;

  if (c >= 0x80 && g_unichar_isspace (c))
    return ' ';
  if (c > WIDTH_FORMS && g_unichar_iswide (c) && g_unichar_fully_decompose (c, TRUE, &plain, 1) == 1
      && plain < 0x80)
    return plain;
  return c == MINUS ? '-' : c;
}

void
ht_characters_clean (GString *text)
{
  char *out = text->str;
  gunichar last = 0;

  if (g_str_is_ascii (text->str) && strchr (text->str, CTRL_Z) == NULL)
    return;

  /* No character gets longer. */
  for (const char *p = text->str; *p != '\0';)
    {
      gunichar c = make_plain (g_utf8_get_char (p));
      gunichar next;

      p = g_utf8_next_char (p);
      next = g_utf8_get_char (p);
      if (is_invisible (c))
        {
          /* This is how chat programs keep two letters from becoming a flag. */
          if (is_half_a_flag (last) && is_half_a_flag (next))
            c = ' ';
          else if (!is_emoji_glue (c) || (c == JOINER && !is_pictograph (next))
                   || !(is_pictograph (last) || is_emoji_glue (last)))
            continue;
        }
      out += g_unichar_to_utf8 (c, out);
      last = c;
    }
  g_string_truncate (text, out - text->str);
}

static gboolean
goes_on (gunichar last, gunichar c)
{
  GUnicodeBreakType type = g_unichar_break_type (c);

  /* By itself, a skin tone is a colored square. */
  if (type == G_UNICODE_BREAK_EMOJI_MODIFIER)
    return g_unichar_break_type (last) == G_UNICODE_BREAK_EMOJI_BASE;
  return last == JOINER || is_emoji_glue (c) || g_unichar_ismark (c)
         || type == G_UNICODE_BREAK_HANGUL_V_JAMO || type == G_UNICODE_BREAK_HANGUL_T_JAMO;
}

/* GLib has no graphemes, and the \X of Debian 12's PCRE takes a row of emoji for one. */
const char *
ht_character_end (const char *text)
{
  const char *end = g_utf8_next_char (text);
  gunichar last;

  if ((guchar) *end < 0x80)
    return end;

  last = g_utf8_get_char (text);
  if (is_half_a_flag (last) && is_half_a_flag (g_utf8_get_char (end)))
    return g_utf8_next_char (end);
  for (; (guchar) *end >= 0x80 && goes_on (last, g_utf8_get_char (end));
       end = g_utf8_next_char (end))
    last = g_utf8_get_char (end);
  return end;
}

gboolean
ht_is_one_character (const char *text)
{
  return *text != '\0' && *ht_character_end (text) == '\0';
}

char *
ht_make_plain (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_isspace (c))
        c = ' ';
      g_string_append_unichar (plain, g_unichar_isprint (c) || is_emoji_glue (c) ? c : HT_NOT_UTF8);
    }
  return g_string_free (plain, FALSE);
}

char *
ht_excerpt (const char *text)
{
  g_autofree char *plain = ht_make_plain (text);

  if (g_utf8_strlen (plain, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&plain);
  *g_utf8_offset_to_pointer (plain, EXCERPT_LENGTH) = '\0';
  return g_strconcat (plain, "…", NULL);
}
