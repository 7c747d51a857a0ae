#include "formats/text/ht-format-error.h"

#include "formats/text/ht-characters.h"

#define EXCERPT_LENGTH 24

GQuark
ht_format_error_quark (void)
{
  return g_quark_from_static_string ("ht-format-error");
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
      g_string_append_unichar (plain,
                               g_unichar_isprint (c) || ht_is_emoji_glue (c) ? c : HT_NOT_UTF8);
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
