#include "view/board/ht-shapes.h"

#include <math.h>

typedef struct
{
  double x, y;
} Point;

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
ht_shape_bulb (cairo_t *cr, double x, double y, double radius)
{
  double neck = 0.3 * radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y - 0.38 * radius, 0.62 * radius, 0.78 * G_PI, 2.22 * G_PI);
  cairo_line_to (cr, x + neck, y + 0.48 * radius);
  cairo_line_to (cr, x - neck, y + 0.48 * radius);
  cairo_close_path (cr);
  ht_shape_rounded (cr, x - neck, y + 0.64 * radius, 2 * neck, 0.36 * radius, 0.12 * radius);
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
