#include "config.h"

#include "formats/ht-colorfill-id.h"

#include <glib/gi18n.h>

#include "formats/ht-parsing.h"

#define PREFIX "ColorFill;"

enum
{
  NAME,
  WIDTH,
  HEIGHT,
  COLORS,
  START,
  CELLS,
  STEP,
  STEPS,
  N_FIELDS
};

gboolean
ht_colorfill_id_sniff (const char *id)
{
  return g_ascii_strncasecmp (id, PREFIX, strlen (PREFIX)) == 0;
}

/* From -1 to -5, the starts are in our order. */
static gboolean
parse_start (HtBoard *board, const char *text, GError **error)
{
  gint64 start;

  if (!g_ascii_string_to_signed (text, 10, -HT_N_STARTS, ht_board_get_size (board) - 1, &start,
                                 NULL))
    return ht_fail_on (error, _ ("The start “%s” is not on the board."), text);
  board->start = start < 0 ? ht_board_locate (board, -start - 1) : start;
  return TRUE;
}

HtPuzzle *
ht_colorfill_id_parse (const char *id, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (id, ";", N_FIELDS);
  g_autoptr (HtFloodGame) game = NULL;
  guint width, height, n_colors, step;
  HtBoard *board;

  if (g_strv_length (fields) < N_FIELDS)
    {
      ht_fail (error, "%s", _ ("The puzzle is cut short."));
      return NULL;
    }
  if (!ht_parse_number (fields[WIDTH], &width, error)
      || !ht_parse_number (fields[HEIGHT], &height, error)
      || !ht_parse_number (fields[COLORS], &n_colors, error)
      || !ht_parse_number (fields[STEP], &step, error))
    return NULL;

  board = ht_parse_cells (fields[CELLS], width, height, n_colors, 1, error);
  if (board == NULL)
    return NULL;
  game = ht_flood_game_new (board);
  if (!parse_start (board, fields[START], error))
    return NULL;

  if (ht_symbol_value (fields[STEPS][0]) != (int) ht_board_get_color (board) + 1)
    {
      ht_fail (error, "%s", _ ("The steps do not begin with the color of the start cell."));
      return NULL;
    }
  return ht_parse_moves (game, fields[STEPS] + 1, 1, step, error)
             ? ht_puzzle_new (g_steal_pointer (&game), 1)
             : NULL;
}
