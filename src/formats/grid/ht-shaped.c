#include "config.h"

#include "formats/grid/ht-shaped.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

#define MAGIC "huetide-board"
#define ANYWHERE "any"
#define KEYS "1234567890"

/* What a reply, a spreadsheet or a tidy hand puts around cells and words. */
#define PADDING " \t,;\"'>`"
/* It is empty at the end of the line, and from a comment on. */
#define WORD "[" PADDING "]*+([^#" PADDING "]*+)"

gboolean
ht_shaped_sniff (const char *line)
{
  return g_ascii_strncasecmp (line + strspn (line, PADDING), MAGIC, strlen (MAGIC)) == 0;
}

static gboolean
parse_header (const char *line,
              HtTopology *topology,
              HtCellPlace *start,
              gboolean *anywhere,
              GError **error)
{
  g_auto (GStrv) words = HT_CAPTURE (WORD WORD WORD WORD WORD ".*", line);
  guint row = 0, column = 0;

  *anywhere = g_ascii_strcasecmp (words[3], ANYWHERE) == 0;
  if (*words[*anywhere ? 4 : 5] != '\0')
    return ht_fail_header (error, words[*anywhere ? 4 : 5]);
  if (g_ascii_strcasecmp (words[1], MAGIC) != 0 || !ht_topology_parse (words[2], topology)
      || !(*anywhere
           || (ht_read_whole_number (words[3], &row) && ht_read_whole_number (words[4], &column))))
    return ht_fail (
        error, "%s",
        /* Translators: the words in quotes are not translated. */
        _ ("The header must be “huetide-board”, then “square”, “hex” or “tri”, and then “any” or the row and column of the start."));
  *start = (HtCellPlace){ (int) column - 1, (int) row - 1 };
  return TRUE;
}

/* The rows end with a line that has no cell, or with the next header. */
static gboolean
read_rows (HtLines *lines, GString *keys, HtGrid *grid, GError **error)
{
  gboolean has_hole = FALSE; /* a spreadsheet's empty row */

  for (const char *line; (line = ht_lines_peek (lines)) != NULL && !ht_shaped_sniff (line);
       ht_lines_skip_to (lines, NULL))
    {
      const char *end = line + strspn (line, PADDING KEYS ".");
      g_autofree char *other = g_strndup (end, g_utf8_skip[(guchar) *end]);
      guint width = 0;

      if (line[strspn (line, PADDING)] == '#')
        continue;
      if (has_hole && *other != '\0')
        break;
      if (*other != '\0' && *other != '#')
        return ht_fail_on (error, _ ("“%s” cannot be a cell. Use the digits, and “.” for a hole."),
                           other);
      for (const char *p = line; p < end; p++)
        if (strchr (PADDING, *p) == NULL && ++width <= HT_BOARD_MAX_SIDE)
          g_string_append_c (keys, *p);
      if (width == 0 && strpbrk (line, ",;") == NULL)
        break;
      has_hole |= width == 0;
      if (width == 0)
        continue;
      if (!ht_check_size (width, ++grid->rows, error)
          || (grid->rows > 1 && !ht_check_row_width (width, grid->columns, error)))
        return FALSE;
      if (has_hole)
        return ht_fail (error, "%s", _ ("The row above is empty."));
      grid->columns = width;
    }
  return grid->rows > 0 || ht_fail_cut_short (error);
}

HtPuzzle *
ht_shaped_read (HtLines *lines, guint *line, GError **error)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autoptr (HtBoard) board = NULL;
  HtGrid grid = { 0 };
  HtCellPlace start = { 0 };
  gboolean anywhere;
  HtPuzzle *puzzle;

  *line = ht_lines_get_number (lines);
  if (!parse_header (ht_lines_peek (lines), &grid.topology, &start, &anywhere, error))
    return NULL;
  ht_lines_skip_to (lines, NULL);
  if (!read_rows (lines, keys, &grid, error))
    {
      *line = ht_lines_get_number (lines);
      return NULL;
    }

  board = ht_board_new (grid.columns, grid.rows, 2);
  board->topology = grid.topology;
  board->start = ht_grid_has (&grid, start) ? ht_grid_get_cell (&grid, start) : G_MAXUINT;
  for (guint cell = 0; cell < keys->len; cell++)
    {
      const char *key = strchr (KEYS, keys->str[cell]);

      board->cells[cell] = key != NULL ? key - KEYS : HT_HOLE;
      if (key != NULL)
        board->n_colors = MAX (board->n_colors, board->cells[cell] + 1U);
    }
  if (anywhere)
    ht_board_set_anywhere (board);
  if (!ht_check_shape (board, error))
    return NULL;

  puzzle = ht_puzzle_new (ht_par_game_new (g_steal_pointer (&board)), HT_BOARD_MAX_COLORS);
  for (guint color = 0; color < puzzle->game->board->n_colors; color++)
    puzzle->symbols[color] = g_strndup (&KEYS[color], 1);
  return puzzle;
}

char *
ht_shaped_print (const HtBoard *board)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, MAGIC " %s ", ht_topology_get_nick (board->topology));
  if (board->anywhere)
    g_string_append (text, ANYWHERE "\n");
  else
    g_string_append_printf (text, "%u %u\n", board->start / board->width + 1,
                            board->start % board->width + 1);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      g_string_append_c (text, ht_board_has_cell (board, cell) ? KEYS[board->cells[cell]] : '.');
      if ((cell + 1) % board->width == 0)
        g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
