#include "view/board/ht-contour.h"

#include <math.h>

#include "view/board/ht-shapes.h"

#define SIN_60 0.8660254

typedef struct
{
  double x, y;
} Point;

/* In device pixels. The corners of smaller cells go to the nearest pixel, or all would be a blur.
 */
#define MIN_SMOOTH_CELL 6

/* Headings count clockwise from the right, in twelfths of a turn. */
#define N_HEADINGS 12

static const Point directions[N_HEADINGS] = {
  { 1, 0 },  { SIN_60, 0.5 },   { 0.5, SIN_60 },   { 0, 1 },  { -0.5, SIN_60 }, { -SIN_60, 0.5 },
  { -1, 0 }, { -SIN_60, -0.5 }, { -0.5, -SIN_60 }, { 0, -1 }, { 0.5, -SIN_60 }, { SIN_60, -0.5 },
};

typedef struct
{
  double miter; /* 1 / (1 + the cosine of the turn) */
  double share; /* of the usual radius. A tip that had all of it would be lost. */
  /* For a radius of 1: how far before the point the curve begins, and its handle ends. */
  double tangent, handle;
} Bend;

/* By the twelfths that they turn. */
static const Bend bends[] = {
  [2] = { 2 / 3.0, 1, 0.5774, 0.2201 },
  [3] = { 1, 1, 1, 0.4477 },
  [4] = { 2, 0.45, 1.7321, 0.9623 },
};

/* One cell, with its sides in the order of ht_topology_step(). */
typedef struct
{
  guint headings[HT_MAX_SIDES]; /* along each side, clockwise */
  /* Of each side: in half cells from the middle, and in thirds of a row from the top. */
  struct
  {
    int x, y;
  } ends[HT_MAX_SIDES];
  guint onward; /* from a side to the side of the cell beyond it that begins at the same point */
} Polygon;

static const Polygon *
get_polygon (HtTopology topology, HtCellPlace place)
{
  static const Polygon polygons[] = {
    { { 0, 3, 6, 9 }, { { 1, 0 }, { 1, 3 }, { -1, 3 }, { -1, 0 } }, 3 },
    { { 1, 3, 5, 7, 9, 11 }, { { 1, 1 }, { 1, 3 }, { 0, 4 }, { -1, 3 }, { -1, 1 }, { 0, 0 } }, 4 },
    { { 0, 4, 8 }, { { 1, 0 }, { 0, 3 }, { -1, 0 } }, 2 },
    { { 2, 6, 10 }, { { 1, 3 }, { -1, 3 }, { 0, 0 } }, 0 },
  };

  return &polygons[topology + (topology == HT_TOPOLOGY_TRI && ht_place_points_up (place))];
}

typedef struct
{
  const HtGeometry *geometry;
  HtGrid grid;
  const guint8 *groups;
  guint8 group;
  double inset;
} Tracer;

static const Bend *
get_bend (guint from, guint to)
{
  guint turn = MAX (from, to) - MIN (from, to);

  return &bends[MIN (turn, N_HEADINGS - turn)];
}

/* Turns at @point from the heading @from to @to. */
static void
add_corner (cairo_t *cr, Point point, guint from, guint to, double radius)
{
  Point in = directions[from], out = directions[to];
  const Bend *bend = get_bend (from, to);
  double tangent = radius * bend->tangent, handle = radius * bend->handle;

  cairo_line_to (cr, point.x - tangent * in.x, point.y - tangent * in.y);
  if (radius > 0)
    cairo_curve_to (cr, point.x - handle * in.x, point.y - handle * in.y, point.x + handle * out.x,
                    point.y + handle * out.y, point.x + tangent * out.x, point.y + tangent * out.y);
}

/* It goes by whole numbers, so that all the cells at a corner agree on it to the last bit. */
static Point
find_end (const HtGeometry *geometry, HtCellPlace place, guint side)
{
  const Polygon *polygon = get_polygon (geometry->topology, place);
  double x =
      (ht_topology_get_x (geometry->topology, place) + polygon->ends[side].x) * geometry->cell / 2;
  double y = (3 * place.row + polygon->ends[side].y) * geometry->pitch / 3;

  if (geometry->gap == 0 && geometry->cell < MIN_SMOOTH_CELL * geometry->pixel)
    {
      x = round (x / geometry->pixel) * geometry->pixel;
      y = round (y / geometry->pixel) * geometry->pixel;
    }
  return (Point){ geometry->x + x, geometry->y + y };
}

/* A shape that goes on out of view is closed there. */
static gboolean
contains (const Tracer *tracer, HtCellPlace place)
{
  return ht_geometry_shows_place (tracer->geometry, place)
         && tracer->groups[ht_grid_get_cell (&tracer->grid, place)] == tracer->group;
}

/* The boundary turns at @point from the heading @from to @to. */
static void
turn (cairo_t *cr, const Tracer *tracer, Point point, guint from, guint to)
{
  const HtGeometry *geometry = tracer->geometry;
  const Bend *bend = get_bend (from, to);
  Point in = directions[from], out = directions[to];
  gboolean convex = in.x * out.y > in.y * out.x;
  /* A concave corner is concentric with that of the neighbor that it wraps. */
  double radius = geometry->room * HT_CORNER_SHARE * bend->share + geometry->gap / 2
                  + (convex ? -tracer->inset : tracer->inset);

  point.x -= tracer->inset * bend->miter * (in.y + out.y);
  point.y += tracer->inset * bend->miter * (in.x + out.x);
  add_corner (cr, point, from, to, geometry->gap > 0 ? radius : 0);
}

/* Walks once around a boundary with the outside on the left, from side 0 of @first. Every boundary
 * has such a side, and @traced notes the cells whose side 0 is done. */
static void
trace (cairo_t *cr, const Tracer *tracer, HtCellPlace first, guint8 *traced)
{
  HtTopology topology = tracer->grid.topology;
  guint n = ht_topology_count_sides (topology);
  HtCellPlace place = first;
  guint side = 0;

  cairo_new_sub_path (cr);
  do
    {
      const HtCellPlace last = place;
      guint last_side = side, from = get_polygon (topology, place)->headings[side], to;

      traced[ht_grid_get_cell (&tracer->grid, place)] |= side == 0;
      /* Round the end of this side, through the cells of the group, to the next open side. */
      side = side + 1 < n ? side + 1 : 0;
      for (HtCellPlace next; contains (tracer, next = ht_topology_step (topology, place, side));)
        {
          side += get_polygon (topology, place)->onward;
          side -= side >= n ? n : 0;
          place = next;
        }
      to = get_polygon (topology, place)->headings[side];
      if (to != from)
        turn (cr, tracer, find_end (tracer->geometry, last, last_side), from, to);
    }
  while (place.column != first.column || place.row != first.row || side != 0);
  cairo_close_path (cr);
}

void
ht_contour_cells (cairo_t *cr,
                  const HtGeometry *geometry,
                  const guint8 *groups,
                  guint8 group,
                  double inset)
{
  const Tracer tracer = {
    geometry, { geometry->columns, geometry->rows, geometry->topology }, groups, group, inset
  };
  g_autofree guint8 *traced = g_malloc0_n (geometry->rows, geometry->columns);

  for (int row = geometry->first.row; row < geometry->end.row; row++)
    {
      HtCellPlace place = { geometry->first.column, row };

      for (guint cell = ht_grid_get_cell (&tracer.grid, place); place.column < geometry->end.column;
           place.column++, cell++)
        if (groups[cell] == group && !traced[cell]
            && !contains (&tracer, ht_topology_step (geometry->topology, place, 0)))
          trace (cr, &tracer, place, traced);
    }
}

void
ht_contour_cell (cairo_t *cr, const HtGeometry *geometry, guint cell, double room, double rounding)
{
  const HtCellPlace place = ht_geometry_get_place (geometry, cell);
  const guint *headings = get_polygon (geometry->topology, place)->headings;
  const Point middle = { ht_geometry_center_x (geometry, cell),
                         ht_geometry_center_y (geometry, cell) };
  double shrink = 1 - room / geometry->room;
  guint n = ht_topology_count_sides (geometry->topology);

  cairo_new_sub_path (cr);
  for (guint side = 0; side < n; side++)
    {
      Point end = find_end (geometry, place, side);
      guint from = headings[side], to = headings[(side + 1) % n];

      end.x += (middle.x - end.x) * shrink;
      end.y += (middle.y - end.y) * shrink;
      add_corner (cr, end, from, to, room * rounding * get_bend (from, to)->share);
    }
  cairo_close_path (cr);
}

void
ht_contour_polygon (cairo_t *cr, const HtGeometry *geometry, guint cell)
{
  ht_contour_cell (cr, geometry, cell, geometry->room, 0);
}
