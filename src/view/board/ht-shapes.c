#include "view/board/ht-shapes.h"

#include <math.h>

/* How far along its tangents a cubic curve's handles lie, to make a quarter circle. */
#define KAPPA 0.5523

typedef struct
{
  int x, y;
} Step;

typedef struct
{
  double x, y;
} Point;

typedef struct
{
  const HtGeometry *geometry;
  const guint8 *groups;
  guint8 group;
  double inset;
} Tracer;

static gboolean
contains (const Tracer *tracer, int x, int y)
{
  int columns = (int) tracer->geometry->columns;

  return x >= 0 && y >= 0 && x < columns && y < (int) tracer->geometry->rows
         && tracer->groups[y * columns + x] == tracer->group;
}

/* Turns from heading @in to heading @out at the far end of the left edge of @cell. */
static void
add_corner (cairo_t *cr, const Tracer *tracer, Step cell, Step in, Step out, double radius)
{
  const HtGeometry *geometry = tracer->geometry;
  double x = geometry->x + (cell.x + 0.5 * (1 + in.x + in.y)) * geometry->cell
             - tracer->inset * (in.y + out.y);
  double y = geometry->y + (cell.y + 0.5 * (1 + in.y - in.x)) * geometry->cell
             + tracer->inset * (in.x + out.x);
  double handle = radius * (1 - KAPPA);

  if (geometry->gap == 0)
    {
      x = geometry->x + round ((x - geometry->x) / geometry->pixel) * geometry->pixel;
      y = geometry->y + round ((y - geometry->y) / geometry->pixel) * geometry->pixel;
    }
  cairo_line_to (cr, x - radius * in.x, y - radius * in.y);
  if (radius > 0)
    cairo_curve_to (cr, x - handle * in.x, y - handle * in.y, x + handle * out.x,
                    y + handle * out.y, x + radius * out.x, y + radius * out.y);
}

/* Walks once around a boundary with the outside on the left, from the top edge of @first. */
static void
trace (cairo_t *cr, const Tracer *tracer, Step first, guint8 *top_traced)
{
  const HtGeometry *geometry = tracer->geometry;
  double convex =
      geometry->gap > 0 ? geometry->cell * HT_CORNER_SHARE + geometry->gap / 2 - tracer->inset : 0;
  /* Concentric with the corner of the neighbor that it wraps. */
  double concave = geometry->gap > 0 ? convex + 2 * tracer->inset : 0;
  Step cell = first;
  Step heading = { 1, 0 };

  cairo_new_sub_path (cr);
  do
    {
      Step left = { heading.y, -heading.x };
      Step right = { -heading.y, heading.x };
      Step ahead = { cell.x + heading.x, cell.y + heading.y };

      if (heading.x == 1)
        top_traced[cell.y * geometry->columns + cell.x] = TRUE;

      if (!contains (tracer, ahead.x, ahead.y))
        {
          add_corner (cr, tracer, cell, heading, right, convex);
          heading = right;
        }
      else if (contains (tracer, ahead.x + left.x, ahead.y + left.y))
        {
          add_corner (cr, tracer, cell, heading, left, concave);
          cell = (Step){ ahead.x + left.x, ahead.y + left.y };
          heading = left;
        }
      else
        {
          cell = ahead;
        }
    }
  while (cell.x != first.x || cell.y != first.y || heading.x != 1);
  cairo_close_path (cr);
}

void
ht_shape_cells (cairo_t *cr,
                const HtGeometry *geometry,
                const guint8 *groups,
                guint8 group,
                double inset)
{
  const Tracer tracer = { geometry, groups, group, inset };
  g_autofree guint8 *top_traced = g_malloc0_n (geometry->rows, geometry->columns);

  for (int y = 0; y < (int) geometry->rows; y++)
    for (int x = 0; x < (int) geometry->columns; x++)
      if (contains (&tracer, x, y) && !contains (&tracer, x, y - 1)
          && !top_traced[y * geometry->columns + x])
        trace (cr, &tracer, (Step){ x, y }, top_traced);
}

void
ht_shape_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  radius = fmin (radius, fmin (width, height) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
ht_shape_tile (cairo_t *cr, double x, double y, double size)
{
  ht_shape_rounded (cr, x - size / 2, y - size / 2, size, size, size * HT_CORNER_SHARE);
}

void
ht_shape_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
ht_shape_drop (cairo_t *cr, double x, double y, double radius)
{
  double belly = radius * 0.68;

  cairo_move_to (cr, x, y - radius);
  cairo_curve_to (cr, x + belly * 0.3, y - radius * 0.5, x + belly, y - radius * 0.15, x + belly,
                  y + radius - belly);
  cairo_arc (cr, x, y + radius - belly, belly, 0, G_PI);
  cairo_curve_to (cr, x - belly, y - radius * 0.15, x - belly * 0.3, y - radius * 0.5, x,
                  y - radius);
  cairo_close_path (cr);
}

static void
add_polygon (cairo_t *cr, const Point *points, guint n, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < n; i++)
    cairo_line_to (cr, x + points[i].x * radius, y + points[i].y * radius);
  cairo_close_path (cr);
}

/* @n corners, starting at the top and turned by @angle; every second one is at @dent of the radius.
 */
static void
add_radial (cairo_t *cr, guint n, double angle, double dent, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < n; i++)
    {
      double reach = i % 2 == 0 ? radius : radius * dent;
      double turn = angle + 2 * G_PI * i / n;

      cairo_line_to (cr, x + reach * sin (turn), y - reach * cos (turn));
    }
  cairo_close_path (cr);
}

void
ht_shape_star (cairo_t *cr, double x, double y, double radius)
{
  add_radial (cr, 10, 0, 0.48, x, y + radius * 0.09, radius);
}

void
ht_shape_crown (cairo_t *cr, double x, double y, double radius)
{
  static const Point crown[] = { { -1, -0.5 }, { -0.45, 0 },   { 0, -0.8 },    { 0.45, 0 },
                                 { 1, -0.5 },  { 0.78, 0.75 }, { -0.78, 0.75 } };

  add_polygon (cr, crown, G_N_ELEMENTS (crown), x, y, radius);
}

void
ht_shape_symbol (cairo_t *cr, guint color, double x, double y, double radius)
{
  static const Point plus[] = {
    { -0.32, -1 }, { 0.32, -1 }, { 0.32, -0.32 }, { 1, -0.32 }, { 1, 0.32 },   { 0.32, 0.32 },
    { 0.32, 1 },   { -0.32, 1 }, { -0.32, 0.32 }, { -1, 0.32 }, { -1, -0.32 }, { -0.32, -0.32 }
  };
  static const Point hourglass[] = { { -0.85, -0.9 }, { 0.85, -0.9 }, { 0.15, 0 },
                                     { 0.85, 0.9 },   { -0.85, 0.9 }, { -0.15, 0 } };
  static const Point chevron[] = { { -1, -0.8 }, { 0, 0 },    { 1, -0.8 },
                                   { 1, 0 },     { 0, 0.85 }, { -1, 0 } };

  switch (color)
    {
    case 0:
      ht_shape_circle (cr, x, y, radius * 0.85);
      break;
    case 1:
      add_radial (cr, 3, 0, 1, x, y + radius * 0.25, radius * 1.15);
      break;
    case 2:
      add_radial (cr, 4, 0, 1, x, y, radius * 1.1);
      break;
    case 3:
      add_radial (cr, 4, G_PI_4, 1, x, y, radius * 1.1);
      break;
    case 4:
      ht_shape_star (cr, x, y, radius * 1.2);
      break;
    case 5:
      add_polygon (cr, plus, G_N_ELEMENTS (plus), x, y, radius);
      break;
    case 6:
      add_polygon (cr, hourglass, G_N_ELEMENTS (hourglass), x, y, radius);
      break;
    case 7:
      add_polygon (cr, chevron, G_N_ELEMENTS (chevron), x, y, radius);
      break;
    case 8:
      ht_shape_rounded (cr, x - radius, y - radius * 0.35, radius * 2, radius * 0.7, radius);
      break;
    default:
      add_radial (cr, 8, G_PI_4, 0.3, x, y, radius * 1.35);
      break;
    }
}
