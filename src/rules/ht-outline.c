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
  gint64 columns = grid->columns, rows = grid->rows;
  /* On hexagons, it is the middle of the middle row. */
  gint64 middle = columns - 1 + ht_topology_get_x (grid->topology, (HtPlace){ 0, (int) rows / 2 });
  /* Of the rows, in 15ths of a cell. Hexagons leave columns empty, so that a circle is round. */
  gint64 pitch = grid->topology == HT_TOPOLOGY_HEX ? 13 : 15;
  guint n_cells = 0, last = 0;

  for (guint cell = 0; cell < columns * rows; cell++)
    {
      HtPlace place = ht_grid_get_place (grid, cell);
      gboolean inside =
          is_inside (outline, ABS (ht_topology_get_x (grid->topology, place) - middle) * rows * 15,
                     ABS (2 * place.row + 1 - rows) * columns * pitch, columns * rows * pitch);

      cells[cell] = inside ? 0 : HT_HOLE;
      n_cells += inside;
      last = inside ? cell : last;
    }
  if (n_cells < 2 || (n_cells < columns * rows && !ht_grid_is_connected (&cut, last)))
    memset (cells, 0, columns * rows);
}
