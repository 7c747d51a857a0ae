#include "rules/make/ht-reshape.h"

#include <string.h>

/* Within so many columns or rows there is a size for any symmetry. */
#define PERIOD 4

/* In half cells across, and rows down. */
typedef struct
{
  int across, down;
} Shift;

/* The half cells from one column to the next. */
static int
get_stride (HtTopology topology)
{
  return topology == HT_TOPOLOGY_TRI ? 1 : 2;
}

static gboolean
keeps_cells (HtTopology topology, Shift shift)
{
  return (shift.across + (topology != HT_TOPOLOGY_SQUARE ? shift.down : 0)) % 2 == 0;
}

/* Returns FALSE if that is outside @to. */
static gboolean
shift_cell (const HtGrid *from, const HtGrid *to, Shift shift, guint *cell)
{
  const HtCellPlace old = ht_grid_get_place (from, *cell);
  HtCellPlace place = { 0, old.row + shift.down };

  place.column = (ht_topology_get_x (from->topology, old) + shift.across
                  - ht_topology_get_x (to->topology, place))
                 / get_stride (to->topology);
  if (!ht_grid_has (to, place))
    return FALSE;
  *cell = ht_grid_get_cell (to, place);
  return TRUE;
}

static guint8
find_commonest (const HtBoard *canvas)
{
  guint counts[HT_HOLE + 1] = { 0 };
  guint8 commonest = canvas->cells[0];

  for (guint cell = 0; cell < ht_board_get_size (canvas); cell++)
    if (++counts[canvas->cells[cell]] > counts[commonest])
      commonest = canvas->cells[cell];
  return counts[HT_HOLE] > 0 ? HT_HOLE : commonest;
}

/* That of the point about which a symmetry turns. */
static Shift
find_middle (const HtGrid *grid)
{
  const HtCellPlace middle = { (int) grid->columns / 2, (int) grid->rows / 2 };

  if (grid->topology == HT_TOPOLOGY_HEX)
    return (Shift){ 2 * ht_topology_get_x (grid->topology, middle), 2 * middle.row };
  return (Shift){ (int) grid->columns * get_stride (grid->topology), (int) grid->rows };
}

static guint
count_kept (const HtBoard *canvas, const HtGrid *grid, Shift shift, guint8 ground)
{
  const HtGrid places = ht_canvas_get_places (canvas);
  guint kept = 0;

  for (guint cell = 0; cell < grid->columns * grid->rows; cell++)
    {
      guint old = cell;

      kept += shift_cell (grid, &places, (Shift){ -shift.across, -shift.down }, &old)
              && canvas->cells[old] != ground;
    }
  return kept;
}

static Shift
choose_shift (const HtBoard *canvas, const HtGrid *grid, HtSymmetry symmetry, guint8 ground)
{
  const HtGrid places = ht_canvas_get_places (canvas);
  const int wider = ((int) grid->columns - (int) canvas->width) * get_stride (grid->topology);
  const int taller = (int) grid->rows - (int) canvas->height;
  const gboolean grows = wider >= 0 && taller >= 0;
  const Shift from = find_middle (&places), to = find_middle (grid);
  Shift best = { 0 };
  guint most = 0;
  int nearest = G_MAXINT;

  for (Shift shift = { 0, MIN (taller, 0) }; shift.down <= MAX (taller, 0); shift.down++)
    for (shift.across = MIN (wider, 0) - 1; shift.across <= MAX (wider, 0) + 1; shift.across++)
      {
        const int distance = ABS (from.across + 2 * shift.across - to.across)
                             + 2 * ABS (from.down + 2 * shift.down - to.down);
        guint kept;

        /* A grid that only grows keeps all, near its middle too. */
        if (!keeps_cells (grid->topology, shift) || (grows && distance > 4 * PERIOD))
          continue;
        kept = grows || ht_symmetry_count_images (symmetry) == 1
                   ? count_kept (canvas, grid, shift, ground)
                   : 0;
        if (kept > most || (kept == most && distance < nearest))
          {
            best = shift;
            most = kept;
            nearest = distance;
          }
      }
  return best;
}

static void
move (const HtBoard *canvas, HtSymmetry symmetry, HtBoard *result)
{
  const HtGrid from = ht_canvas_get_places (canvas), to = ht_canvas_get_places (result);
  const guint8 ground = find_commonest (canvas);
  const Shift shift = choose_shift (canvas, &to, symmetry, ground);

  memset (result->cells, ground, ht_board_get_size (result));
  for (guint cell = 0; cell < ht_board_get_size (canvas); cell++)
    {
      guint moved = cell;

      if (!shift_cell (&from, &to, shift, &moved))
        continue;
      result->cells[moved] = canvas->cells[cell];
      if (cell == canvas->start)
        result->start = moved;
    }
}

/* The cell of @to that is as far across and down as @cell is in @from. */
static guint
scale_cell (const HtGrid *from, const HtGrid *to, guint cell)
{
  const guint column = cell % from->columns, row = cell / from->columns;

  return (2 * row + 1) * to->rows / (2 * from->rows) * to->columns
         + (2 * column + 1) * to->columns / (2 * from->columns);
}

HtBoard *
ht_reshape (const HtBoard *canvas, const HtGrid *grid, HtSymmetry symmetry)
{
  const HtGrid places = ht_canvas_get_places (canvas);
  HtBoard *result = ht_board_new (grid->columns, grid->rows, canvas->n_colors);

  result->topology = grid->topology;
  result->anywhere = canvas->anywhere;
  result->start = scale_cell (&places, grid, canvas->start);
  if (grid->topology == canvas->topology)
    move (canvas, symmetry, result);
  else
    for (guint cell = 0; cell < ht_board_get_size (result); cell++)
      result->cells[cell] = canvas->cells[scale_cell (grid, &places, cell)];
  ht_canvas_settle_start (result);
  return result;
}

HtGrid
ht_reshape_choose_grid (const HtBoard *canvas, HtTopology topology)
{
  /* For twelve squares. The others then have room for a whole hexagon. */
  static const guint columns[HT_N_TOPOLOGIES] = { 12, 13, 25 };
  static const guint rows[HT_N_TOPOLOGIES] = { 12, 13, 12 };
  const guint width = (2 * canvas->width * columns[topology] / columns[canvas->topology] + 1) / 2;
  const guint height = (2 * canvas->height * rows[topology] / rows[canvas->topology] + 1) / 2;

  return (HtGrid){ CLAMP (width, 1, HT_BOARD_MAX_SIDE), CLAMP (height, 1, HT_BOARD_MAX_SIDE),
                   topology };
}

static guint
step (guint old, guint wanted, guint steps)
{
  gboolean shrinks = wanted < old ? wanted > PERIOD : wanted + PERIOD > HT_BOARD_MAX_SIDE;

  return shrinks ? wanted - steps : wanted + steps;
}

HtGrid
ht_reshape_suit (const HtGrid *old, const HtGrid *wanted, HtSymmetry symmetry)
{
  /* The side that the player has changed gives way first. */
  const gboolean rows_first = wanted->columns == old->columns && wanted->rows != old->rows;
  HtGrid grid = *wanted;

  for (guint i = 1; i < PERIOD * PERIOD && !ht_symmetry_suits (symmetry, &grid); i++)
    {
      grid.columns = step (old->columns, wanted->columns, rows_first ? i / PERIOD : i % PERIOD);
      grid.rows = step (old->rows, wanted->rows, rows_first ? i % PERIOD : i / PERIOD);
    }
  return grid;
}

HtSymmetry
ht_reshape_symmetry (HtSymmetry symmetry, HtTopology topology)
{
  const guint full = ht_symmetry_count_turns (topology);

  return (HtSymmetry){ full % symmetry.turns == 0 ? symmetry.turns : full, symmetry.mirror };
}
