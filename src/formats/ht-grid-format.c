#include "config.h"

#include "formats/ht-grid-format.h"

#include <glib/gi18n.h>

#include "formats/ht-cell-colors.h"
#include "formats/ht-parsing.h"

static gboolean
is_cell (const char *cell, gboolean alphanumeric)
{
  for (const char *p = cell; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      /* A row that began with # would be taken for a comment, so no cell may be one. */
      if (!g_unichar_isgraph (c) || c == '#' || (alphanumeric && c < 0x80 && !g_ascii_isalnum (c)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_cells (const HtRow *row, gboolean alphanumeric, GError **error)
{
  for (guint i = 0; i < row->cells->len; i++)
    {
      const char *cell = row->cells->pdata[i];

      if (*cell == '\0')
        return ht_fail (error, _ ("Cell %u of the row is empty."), row->indent + i + 1);
      if (!is_cell (cell, alphanumeric))
        return ht_fail_on (error, _ ("“%s” cannot be a cell."), cell);
    }
  return TRUE;
}

/* The row that most others are like, so that an error names the odd one out. */
static const HtRow *
find_typical (const GPtrArray *rows)
{
  const HtRow *typical = rows->pdata[0];
  guint lead = 0;

  for (guint i = 0; i < rows->len && rows->len > 2; i++)
    {
      const HtRow *row = rows->pdata[i];

      if (lead == 0)
        typical = row;
      lead += row->n_cells == typical->n_cells ? 1 : -1;
    }
  return typical;
}

HtPuzzle *
ht_grid_parse (const GPtrArray *rows, guint max_colors, guint *line, GError **error)
{
  const HtRow *typical = find_typical (rows);
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();

  for (guint i = 0; i < rows->len; i++)
    {
      const HtRow *row = rows->pdata[i];

      *line = row->line;
      if (!check_cells (row, FALSE, error))
        return NULL;
      if (row->indent != typical->indent)
        {
          ht_fail (error, _ ("Cell %u of the row is empty."),
                   MIN (row->indent, typical->indent) + 1);
          if (row->indent < typical->indent)
            *line = typical->line;
          return NULL;
        }
      if (row->n_cells != typical->n_cells)
        {
          ht_fail (error,
                   ngettext ("This row has %u cell, but the others have %u.",
                             "This row has %u cells, but the others have %u.", row->n_cells),
                   row->n_cells, typical->n_cells);
          return NULL;
        }
      g_ptr_array_extend (cells, row->cells, NULL, NULL);
    }

  *line = ((const HtRow *) rows->pdata[0])->line;
  return ht_check_size (typical->n_cells, rows->len, error)
             ? ht_symbols_to_puzzle (cells, typical->n_cells, max_colors, error)
             : NULL;
}

HtPuzzle *
ht_grid_parse_line (const HtRow *row, guint max_colors, guint *line, GError **error)
{
  guint side = ht_row_get_square_side (row);

  *line = row->line;
  if (!check_cells (row, TRUE, error))
    return NULL;
  if (side == 0)
    {
      ht_fail (error,
               ngettext ("The line has %u cell, which makes no square board.",
                         "The line has %u cells, which make no square board.", row->n_cells),
               row->n_cells);
      return NULL;
    }
  return ht_check_size (side, side, error)
             ? ht_symbols_to_puzzle (row->cells, side, max_colors, error)
             : NULL;
}

static gboolean
read_header (const HtRow *header, HtBoardShape *shape)
{
  return header->separated && header->n_cells == 3
         && ht_symbol_to_number (header->cells->pdata[0], &shape->height)
         && ht_symbol_to_number (header->cells->pdata[1], &shape->width)
         && ht_symbol_to_number (header->cells->pdata[2], &shape->n_colors);
}

gboolean
ht_thesis_sniff (const HtRow *header, const HtRow *row)
{
  HtBoardShape shape;

  /* Anything else is more likely a grid that is three cells wide. */
  return read_header (header, &shape) && row->separated && row->n_cells != 3
         && (row->n_cells > 8 || row->n_cells == (guint64) shape.width * shape.height);
}

HtPuzzle *
ht_thesis_parse (const HtRow *header,
                 const HtRow *row,
                 guint max_colors,
                 guint *line,
                 GError **error)
{
  HtBoardShape shape = { 0 };

  read_header (header, &shape);
  *line = header->line;
  if (!ht_check_size (shape.width, shape.height, error)
      || !ht_check_colors (shape.n_colors, max_colors, error))
    return NULL;

  *line = row->line;
  if (!check_cells (row, FALSE, error)
      || !ht_check_cell_count (shape.width, shape.height, row->n_cells, error))
    return NULL;
  *line = header->line;
  return ht_symbols_to_puzzle (row->cells, shape.width, max_colors, error);
}
