#include "view/board/ht-contour.h"

#include <math.h>

#include "view/board/ht-shapes.h"

#define SIN_60 0.8660254

typedef struct
{
  double x, y;
} Point;

/* One cell, with its sides in the order of ht_topology_step(). */
typedef struct
{
  Point headings[HT_MAX_SIDES]; /* along each side, clockwise */
  Point ends[HT_MAX_SIDES];     /* of each side, from the middle, in cells across and rows down */
  double miter;                 /* 1 / (1 + the cosine of a turn) */
  /* For a corner of radius 1: how far before the point its curve begins, and its handle ends. */
  double tangent, handle;
} Polygon;

static const Polygon polygons[HT_N_TOPOLOGIES] = {
  { { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } },
    { { 0.5, -0.5 }, { 0.5, 0.5 }, { -0.5, 0.5 }, { -0.5, -0.5 } },
    1,
    1,
    0.4477 },
  { { { SIN_60, 0.5 }, { 0, 1 }, { -SIN_60, 0.5 }, { -SIN_60, -0.5 }, { 0, -1 }, { SIN_60, -0.5 } },
    { { 0.5, -1 / 3.0 },
      { 0.5, 1 / 3.0 },
      { 0, 2 / 3.0 },
      { -0.5, 1 / 3.0 },
      { -0.5, -1 / 3.0 },
      { 0, -2 / 3.0 } },
    2 / 3.0,
    0.5774,
    0.2201 },
};

typedef struct
{
  const HtGeometry *geometry;
  HtGrid grid;
  const guint8 *groups;
  guint8 group;
  double inset;
} Tracer;

/* Turns at @point from the heading of side @from to that of side @to. */
static void
add_corner (cairo_t *cr, const Polygon *polygon, Point point, guint from, guint to, double radius)
{
  Point in = polygon->headings[from], out = polygon->headings[to];
  double tangent = radius * polygon->tangent, handle = radius * polygon->handle;

  cairo_line_to (cr, point.x - tangent * in.x, point.y - tangent * in.y);
  if (radius > 0)
    cairo_curve_to (cr, point.x - handle * in.x, point.y - handle * in.y, point.x + handle * out.x,
                    point.y + handle * out.y, point.x + tangent * out.x, point.y + tangent * out.y);
}

static Point
find_end (const HtGeometry *geometry, guint cell, guint side, double scale)
{
  Point end = polygons[geometry->topology].ends[side];

  return (Point){ ht_geometry_center_x (geometry, cell) + end.x * geometry->cell * scale,
                  ht_geometry_center_y (geometry, cell) + end.y * geometry->pitch * scale };
}

/* A shape that goes on out of view is closed there. */
static gboolean
contains (const Tracer *tracer, HtCellPlace place)
{
  return ht_geometry_shows_place (tracer->geometry, place)
         && tracer->groups[ht_grid_get_cell (&tracer->grid, place)] == tracer->group;
}

/* The boundary turns at the end of side @from of @cell, and goes on along a side @to. */
static void
turn (cairo_t *cr, const Tracer *tracer, guint cell, guint from, guint to)
{
  const HtGeometry *geometry = tracer->geometry;
  const Polygon *polygon = &polygons[geometry->topology];
  gboolean convex = to == (from + 1) % ht_topology_count_sides (geometry->topology);
  Point point = find_end (geometry, cell, from, 1);
  /* A concave corner is concentric with that of the neighbor that it wraps. */
  double radius = geometry->cell * HT_CORNER_SHARE + geometry->gap / 2
                  + (convex ? -tracer->inset : tracer->inset);

  point.x -= tracer->inset * polygon->miter * (polygon->headings[from].y + polygon->headings[to].y);
  point.y += tracer->inset * polygon->miter * (polygon->headings[from].x + polygon->headings[to].x);
  if (geometry->gap == 0)
    {
      point.x = geometry->x + round ((point.x - geometry->x) / geometry->pixel) * geometry->pixel;
      point.y = geometry->y + round ((point.y - geometry->y) / geometry->pixel) * geometry->pixel;
      radius = 0;
    }
  add_corner (cr, polygon, point, from, to, radius);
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
      guint cell = ht_grid_get_cell (&tracer->grid, place);
      guint from = side;

      traced[cell] |= side == 0;
      /* Round the end of this side, through the cells of the group, to the next open side. */
      side = side + 1 < n ? side + 1 : 0;
      for (HtCellPlace next; contains (tracer, next = ht_topology_step (topology, place, side));)
        {
          place = next;
          side += n / 2 + 1;
          side -= side >= n ? n : 0;
        }
      if (side != from)
        turn (cr, tracer, cell, from, side);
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
ht_contour_cell (cairo_t *cr, const HtGeometry *geometry, guint cell, double size, double rounding)
{
  guint n = ht_topology_count_sides (geometry->topology);

  cairo_new_sub_path (cr);
  for (guint side = 0; side < n; side++)
    add_corner (cr, &polygons[geometry->topology],
                find_end (geometry, cell, side, size / geometry->cell), side, (side + 1) % n,
                size * rounding);
  cairo_close_path (cr);
}
