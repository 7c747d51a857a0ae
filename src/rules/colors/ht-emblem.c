#include "rules/colors/ht-emblem.h"

#include "rules/colors/ht-regions.h"
#include "rules/colors/ht-symmetry.h"

/* A star is known by less than its whole outline. */
#define TRACED_PERCENT 75
#define MIN_SPOKE 4

typedef struct
{
  HtPoint center;
  int width;  /* from the center to the sides of a cross's arms, or of a star's triangles */
  int length; /* to the tips */
} Emblem;

static gboolean
contains (const Emblem *self, HtTopology topology, HtPoint point)
{
  const int u = point.u - self->center.u, v = point.v - self->center.v;

  if (topology == HT_TOPOLOGY_SQUARE)
    return MIN (ABS (u), ABS (v)) <= self->width && MAX (ABS (u), ABS (v)) <= self->length;
  return (u <= self->width && v <= self->width && -u - v <= self->width)
         || (-u <= self->width && -v <= self->width && u + v <= self->width);
}

static gboolean
is_traced (const Emblem *self, const HtBoard *board, const HtPoint *points)
{
  const HtGrid grid = ht_board_get_grid (board);
  guint n_sides = 0, n_traced = 0;

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (contains (self, board->topology, points[cell]))
      for (guint side = 0; side < ht_topology_count_sides (board->topology); side++)
        {
          const HtCellPlace place =
              ht_topology_step (board->topology, ht_grid_get_place (&grid, cell), side);
          const gboolean beyond = !ht_grid_has (&(HtGrid){ grid.columns, grid.rows }, place);
          const guint other = beyond ? cell : ht_grid_get_cell (&grid, place);

          if (!beyond && contains (self, board->topology, points[other]))
            continue;
          n_sides++;
          n_traced += board->cells[cell] != (beyond ? HT_HOLE : board->cells[other]);
        }
  return n_sides > 0
         && n_traced * 100
                >= n_sides * (board->topology == HT_TOPOLOGY_SQUARE ? 100 : TRACED_PERCENT);
}

static gboolean
shows_around (const HtBoard *board, const HtPoint *points, HtPoint center, int reach)
{
  const gboolean square = board->topology == HT_TOPOLOGY_SQUARE;

  for (int width = square ? 0 : HT_POINT_STEP; 2 * width <= reach; width += HT_POINT_STEP)
    for (int length = MAX (2 * width, HT_POINT_STEP);; length += HT_POINT_STEP)
      {
        if (is_traced (&(Emblem){ center, width, length }, board, points))
          return TRUE;
        if (!square || length >= reach)
          break;
      }
  return FALSE;
}

/* How many cells have the color of @from, going on from it by @step. */
static int
measure_run (const HtBoard *board, HtCellPlace from, HtCellPlace step)
{
  const HtGrid grid = ht_board_get_grid (board);
  const guint color = board->cells[ht_grid_get_cell (&grid, from)];
  int n = 0;

  for (; ht_grid_has (&grid, from) && board->cells[ht_grid_get_cell (&grid, from)] == color; n++)
    from = (HtCellPlace){ from.column + step.column, from.row + step.row };
  return n;
}

/* A long and narrow region that points away from the middle. Four of them make a cross, whatever
 * their shape. */
static gboolean
has_spoke (const HtBoard *board, HtCellPlace step)
{
  const HtCellPlace middle = { (int) board->width / 2, (int) board->height / 2 };

  for (int start = 0; start < MIN (middle.column, middle.row); start++)
    {
      const HtCellPlace from = { middle.column + start * step.column,
                                 middle.row + start * step.row };
      const int length = measure_run (board, from, step);
      const HtCellPlace half = { from.column + length / 2 * step.column,
                                 from.row + length / 2 * step.row };

      if (length >= MIN_SPOKE
          && 2 * measure_run (board, half, (HtCellPlace){ -step.row, step.column })
                 < length + (start > 0 ? 1 : -1))
        return TRUE;
      start += MAX (length - 1, 0);
    }
  return FALSE;
}

gboolean
ht_board_shows_emblem (const HtBoard *board)
{
  const HtGrid grid = ht_board_get_grid (board);
  const guint size = ht_board_get_size (board);
  g_autofree HtPoint *points = g_new0 (HtPoint, size);
  g_autofree guint16 *regions = NULL;
  guint n_regions;

  if (board->topology == HT_TOPOLOGY_SQUARE
      && (has_spoke (board, (HtCellPlace){ 1, 0 }) || has_spoke (board, (HtCellPlace){ 1, 1 })))
    return TRUE;
  for (guint cell = 0; cell < size; cell++)
    points[cell] = ht_symmetry_locate (&grid, cell);
  if (shows_around (board, points, (HtPoint){ 0, 0 },
                    (int) board->height * HT_POINT_STEP / 2 + HT_POINT_STEP))
    return TRUE;

  /* Elsewhere, an emblem has a region at its center. */
  regions = ht_regions_label (board, &n_regions);
  for (guint region = 0; region < n_regions; region++)
    {
      HtPoint sum = { 0, 0 };
      int n = 0;

      for (guint cell = 0; cell < size; cell++)
        if (regions[cell] == region)
          {
            sum = (HtPoint){ sum.u + points[cell].u, sum.v + points[cell].v };
            n++;
          }
      if (n > 0 && sum.u % (n * HT_POINT_STEP) == 0 && sum.v % (n * HT_POINT_STEP) == 0
          && shows_around (board, points, (HtPoint){ sum.u / n, sum.v / n }, 3 * HT_POINT_STEP))
        return TRUE;
    }
  return FALSE;
}
