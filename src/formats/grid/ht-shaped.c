#include "config.h"

#include "formats/grid/ht-shaped.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"

#define MAGIC "huetide-board"
#define KEYS "1234567890"

/* What a reply, a spreadsheet or a tidy hand puts around cells and words. */
#define PADDING " \t,;\"'>`"

gboolean
ht_shaped_sniff (const char *line)
{
  return g_ascii_strncasecmp (line + strspn (line, PADDING), MAGIC, strlen (MAGIC)) == 0;
}

static gboolean
parse_header (const char *line, HtTopology *topology, HtCellPlace *start, GError **error)
{
  g_autofree char *text = g_strndup (line, strcspn (line, "#"));
  g_auto (GStrv) words =
      g_regex_split_simple (" +", g_strstrip (g_strdelimit (text, PADDING, ' ')), 0, 0);
  guint row, column;

  if (g_strv_length (words) > 4)
    return ht_fail_header (error, words[4]);
  if (g_strv_length (words) != 4 || g_ascii_strcasecmp (words[0], MAGIC) != 0
      || !ht_topology_parse (words[1], topology) || !ht_read_whole_number (words[2], &row)
      || !ht_read_whole_number (words[3], &column))
    return ht_fail (
        error, "%s",
        /* Translators: the words in quotes are not translated. */
        _ ("The header must be “huetide-board”, then “square” or “hex”, and then the row and column of the start."));
  *start = (HtCellPlace){ (int) column - 1, (int) row - 1 };
  return TRUE;
}

/* Counts all its cells, but keeps no more than a row may have. */
static gboolean
parse_row (const char *line, GByteArray *cells, guint *width, GError **error)
{
  *width = 0;
  for (const char *p = line; *p != '\0' && *p != '#'; p++)
    {
      const char *key = strchr (KEYS, *p);
      guint8 cell = key != NULL ? key - KEYS : HT_HOLE;

      if (strchr (PADDING, *p) != NULL)
        continue;
      if (key == NULL && *p != '.')
        {
          g_autofree char *symbol = g_utf8_substring (p, 0, 1);

          return ht_fail_on (
              error, _ ("“%s” cannot be a cell. Use the digits, and “.” for a hole."), symbol);
        }
      if (++*width <= HT_BOARD_MAX_SIDE)
        g_byte_array_append (cells, &cell, 1);
    }
  return TRUE;
}

/* The rows end with a line that has no cell, or with the next header. */
static gboolean
read_rows (HtLines *lines, GByteArray *cells, HtGrid *grid, GError **error)
{
  gboolean has_hole = FALSE; /* a spreadsheet's empty row */

  for (const char *line; (line = ht_lines_peek (lines)) != NULL && !ht_shaped_sniff (line);
       ht_lines_skip_to (lines, NULL))
    {
      guint width;

      if (line[strspn (line, PADDING)] == '#')
        continue;
      if (has_hole && line[strspn (line, PADDING KEYS ".")] != '\0')
        break;
      if (!parse_row (line, cells, &width, error))
        return FALSE;
      if (width == 0 && strpbrk (line, ",;") == NULL)
        break;
      has_hole |= width == 0;
      if (width == 0)
        continue;
      if (!ht_check_size (width, ++grid->rows, error))
        return FALSE;
      if (grid->rows > 1 && !ht_check_row_width (width, grid->columns, error))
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
  g_autoptr (GByteArray) cells = g_byte_array_new ();
  g_autoptr (HtBoard) board = NULL;
  HtGrid grid = { 0 };
  HtCellPlace start = { 0 };
  HtPuzzle *puzzle;

  *line = ht_lines_get_number (lines);
  if (!parse_header (ht_lines_peek (lines), &grid.topology, &start, error))
    return NULL;
  ht_lines_skip_to (lines, NULL);
  if (!read_rows (lines, cells, &grid, error))
    {
      *line = ht_lines_get_number (lines);
      return NULL;
    }

  board = ht_board_new (grid.columns, grid.rows, 2);
  board->topology = grid.topology;
  board->start = ht_grid_has (&grid, start) ? ht_grid_get_cell (&grid, start) : G_MAXUINT;
  memcpy (board->cells, cells->data, cells->len);
  for (guint cell = 0; cell < cells->len; cell++)
    if (ht_board_has_cell (board, cell))
      board->n_colors = MAX (board->n_colors, board->cells[cell] + 1U);
  if (!ht_check_shape (board, error))
    return NULL;

  puzzle = ht_puzzle_new (ht_flood_game_new (g_steal_pointer (&board)), HT_BOARD_MAX_COLORS);
  for (guint color = 0; color < puzzle->game->board->n_colors; color++)
    puzzle->symbols[color] = g_strndup (&KEYS[color], 1);
  return puzzle;
}

char *
ht_shaped_print (const HtBoard *board)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, MAGIC " %s %u %u\n", ht_topology_get_nick (board->topology),
                   board->start / board->width + 1, board->start % board->width + 1);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    {
      g_string_append_c (text, ht_board_has_cell (board, cell) ? KEYS[board->cells[cell]] : '.');
      if ((cell + 1) % board->width == 0)
        g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
