#include "view/snake/ht-snake-painter.h"

#include <math.h>

#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

/* Of the palette. */
#define CRASH_COLOR 0
#define FOOD_COLOR 2
#define SNAKE_COLOR 3
#define SPOT_COLOR 5

typedef struct
{
  cairo_t *cr;
  const HtGeometry *geometry;
  const HtLook *look;
  const HtSnake *game;
  HtSnakeGlide glide;
} Painter;

typedef struct
{
  double x, y;
} Point;

/* @share of the way from the middle of @cell to the next one. */
static Point
locate (const Painter *painter, guint cell, HtHeading heading, double share)
{
  return (Point){
    ht_geometry_center_x (painter->geometry, cell)
        + ht_heading_dx (heading) * share * painter->geometry->cell,
    ht_geometry_center_y (painter->geometry, cell)
        + ht_heading_dy (heading) * share * painter->geometry->cell,
  };
}

static void
paint_field (const Painter *painter)
{
  const HtGeometry *geometry = painter->geometry;
  guint8 walls[HT_SNAKE_MAX_CELLS];
  double contrast = painter->look->high_contrast ? 2 : 1;

  ht_paint_set_ink (painter->cr, painter->look, 0.05 * contrast);
  cairo_paint (painter->cr);
  for (guint cell = 0; cell < geometry->columns * geometry->rows; cell++)
    {
      Point center = locate (painter, cell, HT_RIGHT, 0);

      walls[cell] = ht_snake_field_is_wall (&painter->game->field, cell);
      if ((cell % geometry->columns + cell / geometry->columns) % 2 == 0)
        cairo_rectangle (painter->cr, center.x - geometry->cell / 2, center.y - geometry->cell / 2,
                         geometry->cell, geometry->cell);
    }
  ht_paint_set_ink (painter->cr, painter->look, 0.04 * contrast);
  cairo_fill (painter->cr);

  ht_contour_cells (painter->cr, geometry, walls, TRUE, geometry->gap / 2);
  ht_paint_set_rgb (painter->cr, painter->look->dark ? 0x8b8a94 : 0x5e5c64, 1);
  cairo_fill (painter->cr);
}

static void
paint_food (const Painter *painter, guint cell, double scale)
{
  Point center = locate (painter, cell, HT_RIGHT, 0);
  double radius = painter->geometry->cell * 0.34 * scale;

  ht_shape_circle (painter->cr, center.x, center.y, radius);
  ht_paint_fill (painter->cr, painter->look, FOOD_COLOR);
  ht_shape_circle (painter->cr, center.x - radius * 0.33, center.y - radius * 0.33, radius * 0.22);
  ht_paint_set_rgb (painter->cr, 0xffffff, 0.55);
  cairo_fill (painter->cr);
}

/* Adds the stretch between two shares of the way from @from to @to. It is measured from both cells,
 * which gives the same line twice unless it leaves by one edge and comes in by the other. */
static void
add_stretch (const Painter *painter, guint from, guint to, double start, double end)
{
  HtHeading heading = HT_RIGHT;

  if (from != to)
    ht_snake_find_heading (&painter->game->field, from, to, &heading);
  for (guint side = 0; side < 2; side++)
    {
      Point a = locate (painter, side == 0 ? from : to, heading, from == to ? 0 : start - side);
      Point b = locate (painter, side == 0 ? from : to, heading, from == to ? 0 : end - side);

      cairo_move_to (painter->cr, a.x, a.y);
      cairo_line_to (painter->cr, b.x, b.y);
      if (to
          == from + ht_heading_dx (heading) + ht_heading_dy (heading) * painter->geometry->columns)
        return;
    }
}

/* The body, and after it the cell that the tail is leaving. */
static guint
get_trail (const Painter *painter, guint index)
{
  if (index < painter->game->length)
    return painter->game->body[index];
  return painter->glide.progress < 1 && painter->glide.vacated != HT_SNAKE_NO_CELL
             ? painter->glide.vacated
             : painter->game->body[index - 1];
}

static void
paint_body (const Painter *painter, double flourish)
{
  cairo_t *cr = painter->cr;
  guint length = painter->game->length;
  double progress = painter->glide.progress;

  for (guint i = 0; i < length; i++)
    add_stretch (painter, get_trail (painter, i + 1), get_trail (painter, i),
                 i + 1 == length ? progress : 0, i == 0 ? progress : 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, painter->geometry->cell * 0.72);
  ht_paint_set_color (cr, SNAKE_COLOR);
  cairo_stroke (cr);

  /* Spots ride along with the body, and show which way it lies where it doubles up. */
  cairo_set_line_width (cr, painter->geometry->cell * (0.16 + 0.45 * sin (flourish * G_PI)));
  for (guint i = 1; i < length; i++)
    {
      add_stretch (painter, get_trail (painter, i + 1), get_trail (painter, i), progress, progress);
      ht_paint_set_color (cr, flourish > 0 && flourish < 1 ? (i + (guint) ((1 - flourish) * 18)) % 6
                                                           : SPOT_COLOR);
      cairo_stroke (cr);
    }
}

static void
paint_face (const Painter *painter)
{
  cairo_t *cr = painter->cr;
  const HtSnake *game = painter->game;
  double progress = painter->glide.progress;
  Point head = progress < 0.5 ? locate (painter, get_trail (painter, 1), game->heading, progress)
                              : locate (painter, game->body[0], game->heading, progress - 1);

  cairo_translate (cr, head.x, head.y);
  cairo_rotate (cr, game->heading * G_PI_2);
  cairo_scale (cr, painter->geometry->cell, painter->geometry->cell);
  cairo_set_line_width (cr, 0.05);

  if (game->crashed)
    {
      ht_shape_star (cr, 0.42, 0, 0.3);
      ht_paint_set_color (cr, CRASH_COLOR);
      cairo_fill (cr);
    }
  for (int side = -1; side <= 1; side += 2)
    {
      ht_shape_circle (cr, 0.05, side * 0.17, 0.14);
      ht_paint_set_rgb (cr, 0xffffff, 1);
      cairo_fill (cr);
      ht_paint_set_rgb (cr, 0x1e1e24, 1);
      if (game->crashed)
        {
          cairo_move_to (cr, -0.01, side * 0.17 - 0.06);
          cairo_rel_line_to (cr, 0.12, 0.12);
          cairo_rel_move_to (cr, -0.12, 0);
          cairo_rel_line_to (cr, 0.12, -0.12);
          cairo_stroke (cr);
        }
      else
        {
          ht_shape_circle (cr, 0.1, side * 0.17, 0.07);
          cairo_fill (cr);
        }
    }
}

static void
add_frame (const Painter *painter)
{
  const HtGeometry *geometry = painter->geometry;

  ht_shape_rounded (painter->cr, geometry->x, geometry->y, geometry->columns * geometry->cell,
                    geometry->rows * geometry->cell, fmin (geometry->cell * 0.3, 12));
}

void
ht_snake_paint (cairo_t *cr,
                const HtGeometry *geometry,
                const HtLook *look,
                const HtSnake *game,
                HtSnakeGlide glide,
                double flourish)
{
  /* With no gap between cells, the field's own edges are the ones to put on device pixels. */
  HtGeometry field = *geometry;
  const Painter painter = { cr, &field, look, game, glide };
  gboolean eating = glide.progress < 1 && glide.vacated == HT_SNAKE_NO_CELL;

  field.x += fmod (round (geometry->gap / geometry->pixel), 2) * geometry->pixel / 2;
  field.y += field.x - geometry->x;

  cairo_save (cr);
  add_frame (&painter);
  cairo_clip (cr);
  paint_field (&painter);
  if (eating)
    paint_food (&painter, game->body[0], 1 - glide.progress / 2);
  if (game->food != HT_SNAKE_NO_CELL)
    paint_food (&painter, game->food, eating ? glide.progress : 1);
  paint_body (&painter, flourish);
  paint_face (&painter);
  cairo_restore (cr);

  /* A solid edge is a wall, and looks like one. An edge that wraps is dashed. */
  add_frame (&painter);
  ht_paint_set_ink (cr, look, look->high_contrast ? 1 : 0.45);
  cairo_set_line_width (cr, 2);
  cairo_set_dash (cr, &(double){ geometry->cell / 4 }, game->field.edges == HT_EDGES_WRAPPING, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}
