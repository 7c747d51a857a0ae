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

static gboolean
has_middle_inside (HtOutline outline, const HtGrid *grid, HtCellPlace place, gint64 rows)
{
  gint64 columns = grid->columns;
  /* On hexagons, it is the middle of the middle row. */
  gint64 middle =
      columns - 1 + ht_topology_get_x (grid->topology, (HtCellPlace){ 0, (int) rows / 2 });
  /* Of the rows, in 15ths of a cell. Hexagons leave columns empty, so that a circle is round. */
  gint64 pitch = grid->topology == HT_TOPOLOGY_HEX ? 13 : 15;

  return is_inside (outline, ABS (ht_topology_get_x (grid->topology, place) - middle) * rows * 15,
                    ABS (2 * place.row + 1 - rows) * columns * pitch, columns * rows * pitch);
}

/* @x is in half cells from the middle and @y in rows, and the outline has room for @across and
 * @down of them. A row is as high as the root of three half cells. */
static gboolean
is_corner_inside (HtOutline outline, int x, int y, int across, int down)
{
  int square = x * x + 3 * y * y;
  /* A little more than the radius, so that a circle has no single point at its edge. That would
   * turn the smallest into a star. */
  int edge = MIN (across * (across + (across > 3)), 3 * down * (down + 1));
  /* Of a cross, in rows. Its arms are about two fifths as thick as it is high. */
  int arm = MIN (down, across * 3 / 5);

  if (outline != HT_OUTLINE_RECTANGLE && (x > across || y > down))
    return FALSE;
  switch (outline)
    {
    case HT_OUTLINE_RECTANGLE:
      break;
    case HT_OUTLINE_CIRCLE:
      return square <= edge;
    case HT_OUTLINE_RING:
      return square <= edge && 9 * square >= edge;
    case HT_OUTLINE_DIAMOND:
      return x + y <= MIN (across, down);
    case HT_OUTLINE_CROSS:
      return (y <= arm && x <= (2 * arm + 1) / 3)
             || (y <= (2 * arm + 1) / 5 && 4 * x <= 7 * arm + 4);
    }
  return TRUE;
}

/* Triangles go by their corners, since by their middles the edge would be all spikes. Their
 * outlines are never stretched, as it is hard to tell which width and height make a square. */
static gboolean
has_corners_inside (HtOutline outline, const HtGrid *grid, HtCellPlace place)
{
  int across = ((int) grid->columns + 1) / 2, down = (int) grid->rows / 2;
  /* The middle of a circle is a corner, and so is the top of a diamond. */
  int anchor = outline == HT_OUTLINE_DIAMOND ? down - MIN (across, down) : down;
  int tip = place.row + !ht_place_points_up (place), base = 2 * place.row + 1 - tip;
  int x;

  across -= !ht_place_points_up ((HtCellPlace){ across - 1, anchor });
  x = place.column + 1 - across;
  return is_corner_inside (outline, ABS (x), ABS (tip - down), across, down)
         && is_corner_inside (outline, ABS (x - 1), ABS (base - down), across, down)
         && is_corner_inside (outline, ABS (x + 1), ABS (base - down), across, down);
}

void
ht_outline_cut (HtOutline outline, const HtGrid *grid, guint8 *cells)
{
  const HtGrid cut = { grid->columns, grid->rows, grid->topology, cells };
  /* Hexagons mirror from top to bottom only in an odd number of rows, so the last may stay empty.
   */
  gint64 rows =
      grid->rows - (grid->topology == HT_TOPOLOGY_HEX && grid->rows % 2 == 0 && grid->rows > 2);
  guint size = grid->columns * grid->rows;
  guint n_cells = 0, n_kept = 0, anchor = 0;
  g_autofree guint8 *kept = NULL;

  for (guint cell = 0; cell < size; cell++)
    {
      HtCellPlace place = ht_grid_get_place (grid, cell);
      gboolean inside = grid->topology == HT_TOPOLOGY_TRI
                            ? has_corners_inside (outline, grid, place)
                            : has_middle_inside (outline, grid, place, rows);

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
