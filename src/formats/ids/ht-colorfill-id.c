#include "config.h"

#include "formats/ids/ht-colorfill-id.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"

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

static gboolean
parse_steps (HtParGame *game, const char *steps, guint played, GError **error)
{
  if (ht_symbol_value (steps[0]) != (int) ht_board_get_color (game->board) + 1)
    return ht_fail (error, "%s", _ ("The steps do not begin with the color of the start cell."));
  return ht_parse_moves (game, steps + 1, 1, played, error);
}

/* ColorFill's steps count only the colors that the board has. Returns them as the cells count. */
static char *
renumber_steps (const HtBoard *board, const char *steps)
{
  g_autoptr (GString) present = g_string_new ("?");
  char *result = g_strdup (steps);

  for (int color = 0; color + 1 < HT_BOARD_MAX_COLORS; color++)
    if (memchr (board->cells, color, ht_board_get_size (board)) != NULL)
      g_string_append_c (present, HT_SYMBOLS[color + 1]);
  for (char *step = result; *step != '\0'; step++)
    *step =
        present->str[(gsize) ht_symbol_value (*step) < present->len ? ht_symbol_value (*step) : 0];
  return result;
}

HtPuzzle *
ht_colorfill_id_parse (const char *id, GError **error)
{
  g_auto (GStrv) fields = g_strsplit (id, ";", N_FIELDS);
  g_autoptr (HtParGame) game = NULL;
  g_autofree char *steps = NULL;
  guint width, height, n_colors, step;
  HtBoard *board;

  if (g_strv_length (fields) < N_FIELDS)
    {
      ht_fail_cut_short (error);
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
  game = ht_par_game_new (board);
  if (!parse_start (board, fields[START], error))
    return NULL;

  steps = renumber_steps (board, fields[STEPS]);
  return parse_steps (game, steps, step, NULL) || parse_steps (game, fields[STEPS], step, error)
             ? ht_puzzle_new (g_steal_pointer (&game), 1)
             : NULL;
}
