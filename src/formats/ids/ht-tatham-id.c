#include "config.h"

#include "formats/ids/ht-tatham-id.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"

/* Reads "WxH[cC][mM]", with c and m in any order. Without "c", n_colors is 0. */
static gboolean
scan_parameters (const char **cursor, HtBoardShape *shape)
{
  guint extra_moves;

  *shape = (HtBoardShape){ 0 };
  if (!ht_scan_number (cursor, &shape->width))
    return FALSE;
  shape->height = shape->width;
  if (ht_scan_letter (cursor, 'x') && !ht_scan_number (cursor, &shape->height))
    return FALSE;
  for (;;)
    {
      guint *value = ht_scan_letter (cursor, 'c')   ? &shape->n_colors
                     : ht_scan_letter (cursor, 'm') ? &extra_moves
                                                    : NULL;

      if (value == NULL || !ht_scan_number (cursor, value))
        return value == NULL;
    }
}

HtFloodGame *
ht_tatham_id_parse (const char *id, GError **error)
{
  const char *cursor = id;
  g_auto (GStrv) parts = NULL;
  g_autoptr (HtFloodGame) game = NULL;
  HtBoardShape shape;
  HtBoard *board;

  if (!scan_parameters (&cursor, &shape) || (*cursor != ':' && *cursor != '#'))
    {
      ht_fail_unknown (error, id);
      return NULL;
    }

  if (*cursor == '#')
    {
      ht_fail (
          error, "%s",
          /* Translators: "Game → Specific" is a menu item of another program, which is only in
           * English.
           */
          _ ("This is a random seed, which holds no board. In Simon Tatham’s Flood, Game → Specific shows an ID that works."));
      return NULL;
    }

  parts = g_strsplit (cursor, ",", 2);
  board = ht_parse_cells (parts[0] + 1, shape.width, shape.height, shape.n_colors, 0, error);
  if (board == NULL)
    return NULL;

  game = ht_flood_game_new (board);
  if (parts[1] != NULL && parts[1][0] != '\0'
      && (!ht_parse_number (parts[1], &game->limit, error)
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
