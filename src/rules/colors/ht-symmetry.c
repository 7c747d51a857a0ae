#include "rules/colors/ht-symmetry.h"

#define HALF (HT_POINT_STEP / 2)

static HtPoint
locate (const HtGrid *grid, HtCellPlace place)
{
  const int columns = (int) grid->columns, rows = (int) grid->rows;
  int across = (2 * place.column + 1 - columns) * HALF;
  int down = (2 * place.row + 1 - rows) * HALF;

  if (grid->topology == HT_TOPOLOGY_SQUARE)
    return (HtPoint){ across, down };
  if (grid->topology == HT_TOPOLOGY_HEX)
    {
      const HtCellPlace middle = { columns / 2, rows / 2 };

      across =
          (ht_topology_get_x (grid->topology, place) - ht_topology_get_x (grid->topology, middle))
          * HT_POINT_STEP;
      down = (place.row - middle.row) * HT_POINT_STEP;
    }
  else
    {
      /* The middle of a triangle is a third of the way from its base. */
      down += (ht_place_points_up (place) ? 1 : -1) * HT_POINT_STEP / 6;
    }
  return (HtPoint){ (across - down) / 2, down };
}

HtPoint
ht_symmetry_locate (const HtGrid *grid, guint cell)
{
  return locate (grid, ht_grid_get_place (grid, cell));
}

/* By the least angle that the cells allow. */
static HtPoint
turn (HtTopology topology, HtPoint point)
{
  return (HtPoint){ -point.v, topology == HT_TOPOLOGY_SQUARE ? point.u : point.u + point.v };
}

guint
ht_symmetry_map_point (HtSymmetry self,
                       HtTopology topology,
                       HtPoint point,
                       HtPoint images[HT_MAX_IMAGES])
{
  const guint full = ht_symmetry_count_turns (topology);
  const guint stride = full / self.turns;
  guint n = 0;

  for (guint side = 0; side < (self.mirror == HT_MIRROR_NONE ? 1 : 2); side++)
    {
      for (guint i = 0; i < self.turns; i++)
        {
          images[n++] = point;
          for (guint j = 0; j < stride; j++)
            point = turn (topology, point);
        }
      point.u = topology == HT_TOPOLOGY_SQUARE ? -point.u : -point.u - point.v;
      if (self.mirror == HT_MIRROR_SLANTED)
        point = turn (topology, point);
    }
  return n;
}

static gboolean
find_cell (const HtGrid *grid, HtPoint point, guint *cell)
{
  const int top = locate (grid, (HtCellPlace){ 0, 0 }).v;
  const int slant = grid->topology != HT_TOPOLOGY_SQUARE;
  const int pitch = HT_POINT_STEP * (grid->topology == HT_TOPOLOGY_HEX ? 2 : 1);
  HtCellPlace place = { 0, (point.v - top + HALF) / HT_POINT_STEP };
  HtPoint found = locate (grid, place);

  place.column = ((point.u - found.u) * (1 + slant) + (point.v - found.v) * slant) / pitch;
  found = locate (grid, place);
  *cell = ht_grid_get_cell (grid, place);
  return ht_grid_has (grid, place) && found.u == point.u && found.v == point.v;
}

/* The middles of triangles fall between points unless the grid can turn, but these need none. */
static guint
map_unturned_triangle (HtMirror mirror, const HtGrid *grid, guint cell, guint images[HT_MAX_IMAGES])
{
  HtCellPlace place = ht_grid_get_place (grid, cell);
  guint n = 0;

  for (guint side = 0; side < (mirror == HT_MIRROR_NONE ? 1 : 2); side++)
    {
      if (ht_grid_has (grid, place))
        images[n++] = ht_grid_get_cell (grid, place);
      place.column = (int) grid->columns - 1 - place.column;
    }
  return n;
}

guint
ht_symmetry_map_cell (HtSymmetry self, const HtGrid *grid, guint cell, guint images[HT_MAX_IMAGES])
{
  HtPoint points[HT_MAX_IMAGES];
  const guint n_points =
      ht_symmetry_map_point (self, grid->topology, ht_symmetry_locate (grid, cell), points);
  guint n = 0;

  if (grid->topology == HT_TOPOLOGY_TRI && self.turns == 1 && self.mirror != HT_MIRROR_SLANTED)
    return map_unturned_triangle (self.mirror, grid, cell, images);
  for (guint i = 0; i < n_points; i++)
    n += find_cell (grid, points[i], &images[n]);
  return n;
}

gboolean
ht_symmetry_repeats (HtSymmetry self, const HtGrid *grid, guint cell)
{
  guint images[HT_MAX_IMAGES];

  return ht_symmetry_map_cell (self, grid, cell, images) == ht_symmetry_count_images (self);
}

gboolean
ht_symmetry_suits (HtSymmetry self, const HtGrid *grid)
{
  const gboolean odd_columns = grid->columns % 2 != 0, odd_rows = grid->rows % 2 != 0;
  const gboolean is_upright = self.turns == 1 && self.mirror != HT_MIRROR_SLANTED;

  if (grid->topology == HT_TOPOLOGY_SQUARE)
    return 4 % self.turns == 0
           && (odd_columns == odd_rows || (self.turns < 4 && self.mirror != HT_MIRROR_SLANTED));
  if (6 % self.turns != 0)
    return FALSE;
  if (grid->topology == HT_TOPOLOGY_HEX || ht_symmetry_count_images (self) == 1)
    return TRUE;
  return odd_columns
         && (is_upright || (!odd_rows && (grid->columns / 2 + grid->rows / 2) % 2 == 0));
}

static gboolean
keeps (HtSymmetry self, const HtBoard *board)
{
  const HtGrid grid = ht_board_get_grid (board);
  gboolean kept = ht_symmetry_suits (self, &grid);

  for (guint cell = 0; kept && cell < ht_board_get_size (board); cell++)
    if (ht_board_has_cell (board, cell))
      {
        guint images[HT_MAX_IMAGES];
        guint n = ht_symmetry_map_cell (self, &grid, cell, images);

        kept = n == ht_symmetry_count_images (self);
        while (kept && n > 0)
          kept = board->cells[images[--n]] == board->cells[cell];
      }
  return kept;
}

HtSymmetry
ht_symmetry_find (const HtBoard *board)
{
  HtSymmetry best = HT_NO_SYMMETRY;

  for (guint turns = 1; turns <= HT_MAX_SIDES; turns++)
    for (HtMirror mirror = HT_MIRROR_NONE; mirror <= HT_MIRROR_SLANTED; mirror++)
      {
        const HtSymmetry symmetry = { turns, mirror };

        if (ht_symmetry_count_images (symmetry) > ht_symmetry_count_images (best)
            && keeps (symmetry, board))
          best = symmetry;
      }
  return best;
}
