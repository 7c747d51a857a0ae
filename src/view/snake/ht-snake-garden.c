#include "view/snake/ht-snake-garden.h"

#include <math.h>

#include "rules/ht-random.h"
#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

/* Below this size of a cell in logical pixels, grass and leaves are only noise. */
#define MIN_DETAILED_CELL 10

typedef struct
{
  guint32 lawn, mown, grass, petals, hedge, leaves;
} Colors;

static const Colors *
get_colors (const HtLook *look)
{
  static const Colors day = { 0xcdeba4, 0xc2e496, 0x9ccb6c, 0xffffff, 0x2b7a4b, 0x459862 };
  static const Colors night = { 0x1d3329, 0x213a2f, 0x35583f, 0x6f8f80, 0x4c9c68, 0x3b8256 };

  return look->dark ? &night : &day;
}

static void
add_outline (cairo_t *cr, const HtGeometry *geometry, double beyond)
{
  ht_shape_rounded (cr, geometry->x - beyond, geometry->y - beyond,
                    geometry->columns * geometry->cell + 2 * beyond,
                    geometry->rows * geometry->cell + 2 * beyond,
                    fmin (geometry->cell * 0.3, 12) + beyond);
}

/* These three paint in a cell of size 1 around the origin. */
static void
paint_tuft (cairo_t *cr, const Colors *colors)
{
  for (int blade = -1; blade <= 1; blade++)
    {
      cairo_move_to (cr, 0.06 * blade, 0.1);
      cairo_line_to (cr, 0.13 * blade, blade == 0 ? -0.1 : -0.04);
    }
  ht_paint_set_rgb (cr, colors->grass, 1);
  cairo_set_line_width (cr, 0.045);
  cairo_stroke (cr);
}

static void
paint_daisy (cairo_t *cr, const Colors *colors)
{
  for (guint petal = 0; petal < 5; petal++)
    ht_shape_circle (cr, 0.07 * sin (petal * G_PI * 0.4), -0.07 * cos (petal * G_PI * 0.4), 0.046);
  ht_paint_set_rgb (cr, colors->petals, 0.9);
  cairo_fill (cr);
  ht_shape_circle (cr, 0, 0, 0.038);
  ht_paint_set_rgb (cr, 0xe8bb3a, 1);
  cairo_fill (cr);
}

static void
paint_leaves (cairo_t *cr, const Colors *colors)
{
  for (int leaf = -1; leaf <= 1; leaf++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0.17 * leaf, leaf == 0 ? -0.18 : 0.06, 0.09, 0.3, G_PI - 0.3);
    }
  ht_paint_set_rgb (cr, colors->leaves, 1);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke (cr);
}

/* A cell always has the same plants. */
static void
paint_plants (cairo_t *cr,
              const HtGeometry *geometry,
              const Colors *colors,
              guint cell,
              gboolean wall)
{
  HtRandom random = { cell };
  guint kind = ht_random_below (&random, 20);
  double x = ht_geometry_center_x (geometry, cell);
  double y = ht_geometry_center_y (geometry, cell);
  double stray = wall ? 0.012 : 0.05;

  if ((!wall && kind > 3) || !cairo_in_clip (cr, x, y))
    return;
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, geometry->cell, geometry->cell);
  cairo_translate (cr, stray * (ht_random_below (&random, 9) - 4.0), 0);
  cairo_translate (cr, 0, stray * (ht_random_below (&random, 9) - 4.0));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  (wall ? paint_leaves : kind == 0 ? paint_daisy : paint_tuft) (cr, colors);
  cairo_restore (cr);
}

static void
paint_lawn (cairo_t *cr, const HtGeometry *geometry, const Colors *colors)
{
  cairo_save (cr);
  add_outline (cr, geometry, 0);
  cairo_clip (cr);
  ht_paint_set_rgb (cr, colors->lawn, 1);
  cairo_paint (cr);
  for (guint row = 0; row < geometry->rows; row++)
    for (guint column = row % 2; column < geometry->columns; column += 2)
      cairo_rectangle (cr, geometry->x + column * geometry->cell,
                       geometry->y + row * geometry->cell, geometry->cell, geometry->cell);
  ht_paint_set_rgb (cr, colors->mown, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
ht_snake_garden_paint (cairo_t *cr,
                       const HtGeometry *geometry,
                       const HtLook *look,
                       const HtSnakeField *field)
{
  const Colors *colors = get_colors (look);
  guint n_cells = geometry->columns * geometry->rows;
  guint8 walls[HT_SNAKE_MAX_CELLS];

  cairo_save (cr);
  /* A solid edge is a hedge too. An edge that wraps has a gap at each cell. */
  add_outline (cr, geometry, HT_BOARD_MARGIN / 2.0 - 0.5);
  ht_paint_set_rgb (cr, colors->hedge, 1);
  cairo_set_line_width (cr, HT_BOARD_MARGIN + 0.5);
  cairo_set_dash (cr, &(double){ geometry->cell / 4 }, field->edges == HT_EDGES_WRAPPING, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
  paint_lawn (cr, geometry, colors);

  for (guint cell = 0; cell < n_cells; cell++)
    walls[cell] = ht_snake_field_is_wall (field, cell);
  ht_contour_cells (cr, geometry, walls, TRUE, geometry->gap / 2);
  ht_paint_set_rgb (cr, colors->hedge, 1);
  cairo_fill (cr);

  if (geometry->cell >= MIN_DETAILED_CELL && !look->high_contrast)
    for (guint cell = 0; cell < n_cells; cell++)
      paint_plants (cr, geometry, colors, cell, walls[cell]);
}

void
ht_snake_garden_paint_apple (cairo_t *cr, const HtLook *look, double x, double y, double size)
{
  /* Cairo cannot scale by 0. */
  if (size < 0.5)
    return;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size, size);

  cairo_move_to (cr, 0, -0.2);
  cairo_curve_to (cr, 0.42, -0.42, 0.5, 0.2, 0.15, 0.38);
  cairo_curve_to (cr, 0.05, 0.42, 0.04, 0.37, 0, 0.37);
  cairo_curve_to (cr, -0.04, 0.37, -0.05, 0.42, -0.15, 0.38);
  cairo_curve_to (cr, -0.5, 0.2, -0.42, -0.42, 0, -0.2);
  ht_paint_set_rgb (cr, look->dark ? 0xf0454f : 0xd6353f, 1);
  cairo_fill (cr);
  ht_shape_circle (cr, -0.16, -0.05, 0.065);
  ht_paint_set_rgb (cr, 0xffffff, 0.6);
  cairo_fill (cr);

  cairo_move_to (cr, 0, -0.27);
  cairo_curve_to (cr, 0.02, -0.43, 0.16, -0.47, 0.27, -0.44);
  cairo_curve_to (cr, 0.24, -0.3, 0.12, -0.26, 0, -0.27);
  ht_paint_set_rgb (cr, get_colors (look)->hedge, 1);
  cairo_fill (cr);
  cairo_move_to (cr, 0, -0.17);
  cairo_line_to (cr, -0.04, -0.36);
  ht_paint_set_rgb (cr, look->dark ? 0xb07a55 : 0x7b3d23, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 0.055);
  cairo_stroke (cr);
  cairo_restore (cr);
}
