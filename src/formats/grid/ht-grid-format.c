#include "config.h"

#include "formats/grid/ht-grid-format.h"

#include <glib/gi18n.h>

#include "formats/grid/ht-cell-colors.h"
#include "formats/text/ht-parsing.h"

static gboolean
check_cells (const HtRow *row, HtCellKinds refused, GError **error)
{
  for (guint i = 0; i < row->cells->len && (row->kinds & refused) != 0; i++)
    {
      const char *cell = ht_row_get_cell (row, i);

      if (*cell == '\0')
        return ht_fail (error, _ ("Cell %u of the row is empty."), row->indent + i + 1);
      if ((ht_row_get_kind (row, i) & refused) != 0)
        return ht_fail_on (error, _ ("“%s” cannot be a cell."), cell);
    }
  return TRUE;
}

/* The row that most others are like, so that an error names the odd one out. */
static const HtRow *
find_typical (const HtReading *reading, guint n_rows)
{
  const HtRow *typical = ht_reading_get_row (reading, 0);
  guint lead = 0;

  for (guint i = 0; i < n_rows && n_rows > 2; i++)
    {
      const HtRow *row = ht_reading_get_row (reading, i);

      if (lead == 0)
        typical = row;
      lead += row->n_cells == typical->n_cells ? 1 : -1;
    }
  return typical;
}

static gboolean
check_row (HtReading *reading, const HtRow *row, const HtRow *typical, GError **error)
{
  reading->line = row->line;
  if (!check_cells (row, HT_CELL_NONE, error))
    return FALSE;
  if (row->indent != typical->indent)
    {
      if (row->indent < typical->indent)
        reading->line = typical->line;
      return ht_fail (error, _ ("Cell %u of the row is empty."),
                      MIN (row->indent, typical->indent) + 1);
    }
  return row->n_cells == typical->n_cells
         || ht_fail (error,
                     ngettext ("This row has %u cell, but the others have %u.",
                               "This row has %u cells, but the others have %u.", row->n_cells),
                     row->n_cells, typical->n_cells);
}

static HtPuzzle *
take (HtReading *reading, guint n_rows, guint width, guint height, GError **error)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  HtPuzzle *puzzle;

  reading->line = ht_reading_get_row (reading, 0)->line;
  if (!ht_check_size (width, height, error))
    return NULL;
  for (guint i = 0; i < n_rows; i++)
    g_ptr_array_extend (cells, ht_reading_get_row (reading, i)->cells, NULL, NULL);
  puzzle = ht_symbols_to_puzzle (cells, width, reading->max_colors, error);
  ht_reading_drop (reading, n_rows);
  return puzzle;
}

gboolean
ht_grid_check_rows (HtReading *reading, guint n_rows, GError **error)
{
  const HtRow *typical = find_typical (reading, n_rows);

  for (guint i = 0; i < n_rows; i++)
    if (!check_row (reading, ht_reading_get_row (reading, i), typical, error))
      return FALSE;
  return TRUE;
}

HtPuzzle *
ht_grid_take (HtReading *reading, guint n_rows, GError **error)
{
  if (!ht_grid_check_rows (reading, n_rows, error))
    return NULL;
  return take (reading, n_rows, find_typical (reading, n_rows)->n_cells, n_rows, error);
}

HtPuzzle *
ht_grid_take_flat (HtReading *reading, guint width, guint height, GError **error)
{
  const HtRow *row = ht_reading_get_row (reading, 0);

  reading->line = row->line;
  return check_cells (row, HT_CELL_NONE, error)
                 && ht_check_cell_count (width, height, row->n_cells, error)
             ? take (reading, 1, width, height, error)
             : NULL;
}

HtPuzzle *
ht_grid_take_line (HtReading *reading, GError **error)
{
  const HtRow *row = ht_reading_get_row (reading, 0);
  guint side = row->separated ? 0 : ht_row_get_square_side (row);

  reading->line = row->line;
  reading->line_board = row->n_cells;
  if (!check_cells (row, HT_CELL_NONE | HT_CELL_MARK, error))
    return NULL;
  if (side > 0)
    return take (reading, 1, side, side, error);
  ht_fail (error,
           ngettext ("The line has %u cell, which makes no square board.",
                     "The line has %u cells, which make no square board.", row->n_cells),
           row->n_cells);
  return NULL;
}
