#include "config.h"

#include "formats/ids/ht-tatham-id.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

HtFloodGame *
ht_tatham_id_parse (const char *id, GError **error)
{
  enum
  {
    WIDTH = 1,
    HEIGHT,
    COLORS,
    MARK,
    CELLS,
    LIMIT
  };
  g_auto (GStrv) parts =
      HT_CAPTURE ("(\\d++)(?:x(\\d++))?(?:c(\\d++)|m\\d++)*+([:#])([^,]*+),?(.*)", id);
  g_autoptr (HtFloodGame) game = NULL;
  HtBoard *board = NULL;

  if (parts == NULL)
    ht_fail_unknown (error, id);
  else if (*parts[MARK] == '#')
    ht_fail (
        error, "%s",
        /* Translators: "Game → Specific" is in a program that is only in English. */
        _ ("This is a random seed, which holds no board. In Simon Tatham’s Flood, Game → Specific shows an ID that works."));
  else
    board = ht_parse_cells (parts[CELLS], ht_to_number (parts[WIDTH]),
                            ht_to_number (parts[*parts[HEIGHT] != '\0' ? HEIGHT : WIDTH]),
                            ht_to_number (parts[COLORS]), 0, error);
  if (board == NULL)
    return NULL;

  game = ht_flood_game_new (board);
  if (*parts[LIMIT] != '\0'
      && (!ht_parse_number (parts[LIMIT], &game->limit, error)
          || !ht_check_move_count (game->limit, error)))
    return NULL;
  return g_steal_pointer (&game);
}

gboolean
ht_tatham_id_can_hold (const HtBoard *board)
{
  return ht_board_is_plain (board) && board->start == 0 && ht_board_get_size (board) >= 2;
}

char *
ht_tatham_id_print (const HtBoard *board, guint limit)
{
  g_autofree char *cells = ht_print_colors (board->cells, ht_board_get_size (board));

  /* He allows no fewer than three colors. */
  return g_strdup_printf ("%ux%uc%u:%s,%u", board->width, board->height, MAX (board->n_colors, 3),
                          cells, limit);
}
