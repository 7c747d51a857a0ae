#include "formats/ht-game-id.h"

#include "formats/ht-colorfill-id.h"
#include "formats/ht-link.h"
#include "formats/ht-tatham-id.h"

#define SNIFF_LENGTH 64

static gboolean
is_wrapping (gunichar c)
{
  return (c < 0x80 && strchr (" \t\n\"'`<>", (int) c) != NULL)
         || g_unichar_type (c) == G_UNICODE_INITIAL_PUNCTUATION
         || g_unichar_type (c) == G_UNICODE_FINAL_PUNCTUATION || c == 0x201e;
}

/* Up to @max_length bytes of the ID itself, with semicolons for its separators. */
static char *
unwrap (const char *text, gsize max_length)
{
  GString *id = g_string_new (NULL);
  /* A spreadsheet splits an ID into cells, and may save it with another separator. */
  gboolean tabbed = strpbrk (text, ",;") == NULL;

  for (const char *p = text; *p != '\0' && id->len < max_length; p = g_utf8_next_char (p))
    {
      gunichar c = *p == ',' || (tabbed && *p == '\t') ? ';' : g_utf8_get_char (p);

      if (!is_wrapping (c) && (id->len > 0 || c != ';'))
        g_string_append_unichar (id, c);
    }
  while (id->len > 0 && id->str[id->len - 1] == ';' && max_length > SNIFF_LENGTH)
    g_string_truncate (id, id->len - 1);
  return g_string_free (id, FALSE);
}

gboolean
ht_game_id_sniff (const char *line)
{
  g_autofree char *start = unwrap (line, SNIFF_LENGTH);

  return ht_link_sniff (start) || ht_colorfill_id_sniff (start) || ht_tatham_id_sniff (start);
}

HtPuzzle *
ht_game_id_parse (const char *text, GError **error)
{
  g_autofree char *id = unwrap (text, G_MAXSIZE);

  if (ht_link_sniff (id))
    return ht_link_parse (id, error);
  if (ht_colorfill_id_sniff (id))
    return ht_colorfill_id_parse (id, error);
  return ht_puzzle_new (ht_tatham_id_parse (g_strdelimit (id, ";", ','), error), 0);
}
