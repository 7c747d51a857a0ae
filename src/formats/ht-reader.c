#include "config.h"

#include "formats/ht-reader.h"

#include <glib/gi18n.h>

#include "formats/ht-fields.h"
#include "formats/ht-lines.h"
#include "formats/ht-tatham-id.h"
#include "rules/ht-color.h"

HtFloodGame *
ht_read_first (GBytes *text, GError **error)
{
  g_autoptr (HtLines) lines = ht_lines_new_for_bytes (text);
  g_autoptr (GString) id = g_string_new (NULL);
  g_autoptr (HtFloodGame) game = NULL;

  for (const char *line; (line = ht_lines_peek (lines)) != NULL; ht_lines_advance (lines))
    {
      if (id->len > 0 && ht_tatham_id_sniff (line))
        break;
      for (const char *p = line; *p != '\0' && *line != '#'; p++)
        if (strchr (" \t\"'`", *p) == NULL)
          g_string_append_c (id, *p);
    }
  if (ht_lines_get_error (lines) != NULL)
    {
      g_propagate_error (error, g_error_copy (ht_lines_get_error (lines)));
      return NULL;
    }

  game = ht_tatham_id_parse (id->str, error);
  if (game == NULL || !ht_check_colors (game->board->n_colors, HT_PALETTE_SIZE, error))
    return NULL;
  return g_steal_pointer (&game);
}
