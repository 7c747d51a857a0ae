/* Which cells touch: the one place that knows the kinds of cell. The rules, the solver, the
 * outlines, the pointer and the cursor all go by it.
 *
 * Cells are numbered row by row. Hexagons stand on a corner, and the second, fourth and later even
 * rows sit half a cell to the right. A triangle points up if its row plus its column is even. */

#pragma once

#include <glib.h>

/* The values are stored in the settings and in saved games. */
typedef enum
{
  HT_TOPOLOGY_SQUARE,
  HT_TOPOLOGY_HEX,
  HT_TOPOLOGY_TRI,
} HtTopology;

#define HT_N_TOPOLOGIES (HT_TOPOLOGY_TRI + 1)
#define HT_MAX_SIDES 6

/* In place of a color, where there is no cell. */
#define HT_HOLE G_MAXUINT8

/* It may lie outside the grid. */
typedef struct
{
  int column, row;
} HtCellPlace;

/* The cells that exist. */
typedef struct
{
  guint columns;
  guint rows;
  HtTopology topology;
  const guint8 *cells; /* borrowed; only its holes matter, and NULL has none */
} HtGrid;

/* "square", "hex" or "tri". The string is static. */
const char *ht_topology_get_nick (HtTopology topology);
gboolean ht_topology_parse (const char *nick, HtTopology *topology);

/* Where a cursor on @cell goes in so many steps across and down. It jumps the holes in a row, takes
 * the nearest cell of the next row, and stops at the edge. */
guint ht_grid_walk (const HtGrid *self, guint cell, int across, int down);

/* TRUE for each cell that can be reached from @cell, which must be one. The caller owns it. */
guint8 *ht_grid_reach (const HtGrid *self, guint cell);

/* Whether that is all of them. */
gboolean ht_grid_is_connected (const HtGrid *self, guint cell);

static inline guint
ht_topology_count_sides (HtTopology topology)
{
  return topology == HT_TOPOLOGY_HEX ? 6 : topology == HT_TOPOLOGY_TRI ? 3 : 4;
}

/* Of a triangle. */
static inline gboolean
ht_place_points_up (HtCellPlace place)
{
  return (place.column + place.row) % 2 == 0;
}

/* How far the middle of @place is from the left edge of the grid, in half cells. */
static inline int
ht_topology_get_x (HtTopology topology, HtCellPlace place)
{
  if (topology == HT_TOPOLOGY_TRI)
    return place.column + 1;
  return 2 * place.column + 1 + (topology == HT_TOPOLOGY_HEX && place.row % 2 != 0);
}

/* The place beyond @side. Sides count clockwise, from the top of a square or the upper right of a
 * hexagon. A triangle begins with its top, or with its right side if it points up. */
static inline HtCellPlace
ht_topology_step (HtTopology topology, HtCellPlace place, guint side)
{
  static const HtCellPlace steps[][HT_MAX_SIDES] = {
    { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } },
    { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 } },
    { { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 0 }, { 0, -1 } },
    { { 1, 0 }, { 0, 1 }, { -1, 0 } },
    { { 0, -1 }, { 1, 0 }, { -1, 0 } },
  };
  HtCellPlace step =
      steps[topology == HT_TOPOLOGY_SQUARE ? 0
            : topology == HT_TOPOLOGY_HEX  ? (place.row % 2 == 0 ? 1 : 2)
                                           : (ht_place_points_up (place) ? 3 : 4)][side];

  return (HtCellPlace){ place.column + step.column, place.row + step.row };
}

static inline HtCellPlace
ht_grid_get_place (const HtGrid *self, guint cell)
{
  return (HtCellPlace){ (int) (cell % self->columns), (int) (cell / self->columns) };
}

static inline guint
ht_grid_get_cell (const HtGrid *self, HtCellPlace place)
{
  return place.row * self->columns + place.column;
}

static inline gboolean
ht_grid_has (const HtGrid *self, HtCellPlace place)
{
  return (guint) place.column < self->columns && (guint) place.row < self->rows
         && (self->cells == NULL || self->cells[ht_grid_get_cell (self, place)] != HT_HOLE);
}

/* Stores the cells that share a side with @cell, lowest first, and returns how many there are. This
 * is ht_topology_step() written out, as every flood and every search spends its time here. */
static inline guint
ht_grid_get_neighbors (const HtGrid *self, guint cell, guint neighbors[HT_MAX_SIDES])
{
  const HtCellPlace place = ht_grid_get_place (self, cell);
  const int hex = self->topology == HT_TOPOLOGY_HEX;
  const int tri = self->topology == HT_TOPOLOGY_TRI;
  const int left = place.column - (hex && place.row % 2 == 0);
  guint n = 0;

#define HT_TRY(column, row)                                                                        \
  if (ht_grid_has (self, (HtCellPlace){ column, row }))                                            \
  neighbors[n++] = ht_grid_get_cell (self, (HtCellPlace){ column, row })

  if (!tri || !ht_place_points_up (place))
    HT_TRY (left, place.row - 1);
  if (hex)
    HT_TRY (left + 1, place.row - 1);
  HT_TRY (place.column - 1, place.row);
  HT_TRY (place.column + 1, place.row);
  if (!tri || ht_place_points_up (place))
    HT_TRY (left, place.row + 1);
  if (hex)
    HT_TRY (left + 1, place.row + 1);
#undef HT_TRY
  return n;
}
