#include "rules/ht-title.h"

/* An embedding, an override or an isolate would also turn the words that follow the title. */
static gboolean
is_control (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR
         || type == G_UNICODE_PARAGRAPH_SEPARATOR || (c >= 0x202a && c <= 0x202e)
         || (c >= 0x2066 && c <= 0x2069);
}

char *
ht_title_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  GString *title = g_string_new (NULL);
  gsize end = 0;
  guint length = 0;

  for (const char *p = valid; *p != '\0' && length < HT_TITLE_MAX; p = g_utf8_next_char (p))
    {
      gunichar c = is_control (g_utf8_get_char (p)) ? ' ' : g_utf8_get_char (p);

      if (length == 0 && g_unichar_isspace (c))
        continue;
      g_string_append_unichar (title, c);
      length++;
      if (!g_unichar_isspace (c))
        end = title->len;
    }
  return g_string_free (g_string_truncate (title, end), FALSE);
}
