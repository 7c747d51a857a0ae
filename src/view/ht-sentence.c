#include "view/ht-sentence.h"

char *
ht_sentence_printf (const char *format, ...)
{
  g_autofree char *text = NULL;
  char capital[8] = "";
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  if (*text == '\0')
    return g_steal_pointer (&text);
  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (text)), capital);
  return g_strconcat (capital, g_utf8_next_char (text), NULL);
}

char *
ht_sentences_join (char *first, char *second)
{
  /* These marks have their space in them. */
  const gboolean is_spaced =
      first != NULL && (g_str_has_suffix (first, "。") || g_str_has_suffix (first, "！"));
  char *text = g_strjoin (is_spaced ? "" : " ", first != NULL ? first : second,
                          first != NULL ? second : NULL, NULL);

  g_free (first);
  g_free (second);
  return text;
}
