#include "rules/ht-outline.h"

const char *
ht_outline_get_nick (HtOutline outline)
{
  static const char *const nicks[HT_N_OUTLINES] = { "rectangle", "circle", "ring", "diamond",
                                                    "cross" };

  return nicks[outline];
}

/* @x and @y are distances from the middle, and reach @edge at the edge. Whole numbers give the same
 * cells on every machine. */
static gboolean
is_inside (HtOutline outline, gint64 x, gint64 y, gint64 edge)
{
  gint64 square = x * x + y * y;

  switch (outline)
    {
    case HT_OUTLINE_RECTANGLE:
      break;
    case HT_OUTLINE_CIRCLE:
      return square <= edge * edge;
    case HT_OUTLINE_RING:
      return square <= edge * edge && 6 * square >= edge * edge;
    case HT_OUTLINE_DIAMOND:
      return x + y <= edge;
    case HT_OUTLINE_CROSS:
      return MAX (x, y) < edge && 7 * MIN (x, y) <= 3 * edge;
    }
  return TRUE;
}

void
ht_outline_cut (HtOutline outline, const HtGrid *grid, guint8 *cells)
{
  const HtGrid cut = { grid->columns, grid->rows, grid->topology, cells };
  gint64 columns = grid->columns;
  /* Hexagons mirror from top to bottom only in an odd number of rows, so the last may stay empty.
   */
  gint64 rows =
      grid->rows - (grid->topology == HT_TOPOLOGY_HEX && grid->rows % 2 == 0 && grid->rows > 2);
  guint size = grid->columns * grid->rows;
  /* On hexagons, it is the middle of the middle row. */
  gint64 middle =
      columns - 1 + ht_topology_get_x (grid->topology, (HtCellPlace){ 0, (int) rows / 2 });
  /* Of the rows, in 15ths of a cell. Hexagons leave columns empty, so that a circle is round. */
  gint64 pitch = grid->topology == HT_TOPOLOGY_HEX ? 13 : 15;
  guint n_cells = 0, n_kept = 0, anchor = 0;
  g_autofree guint8 *kept = NULL;

  for (guint cell = 0; cell < size; cell++)
    {
      HtCellPlace place = ht_grid_get_place (grid, cell);
      gboolean inside =
          is_inside (outline, ABS (ht_topology_get_x (grid->topology, place) - middle) * rows * 15,
                     ABS (2 * place.row + 1 - rows) * columns * pitch, columns * rows * pitch);

      cells[cell] = inside ? 0 : HT_HOLE;
      n_cells += inside;
      anchor = inside && place.row <= rows / 2 ? cell : anchor;
    }
  if (n_cells == size)
    return;

  /* A thin tip may have come off. */
  kept = ht_grid_reach (&cut, anchor);
  for (guint cell = 0; cell < size; cell++)
    {
      cells[cell] = kept[cell] ? cells[cell] : HT_HOLE;
      n_kept += cells[cell] != HT_HOLE;
    }
  if (n_kept < 2 || 4 * n_kept < 3 * n_cells || cells[anchor] == HT_HOLE)
    memset (cells, 0, size);
}
