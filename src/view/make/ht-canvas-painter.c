#include "view/make/ht-canvas-painter.h"

#include <math.h>

#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"
#include "view/colors/ht-pattern-painter.h"

/* Smaller cells would be lost under their dots. */
#define MIN_DOTTED 14

/* Those that can be painted. */
static void
paint_holes (cairo_t *cr,
             const HtGeometry *geometry,
             const HtLook *look,
             const HtCanvasScene *scene)
{
  const HtGrid places = ht_canvas_get_places (scene->canvas);

  for (guint cell = 0; cell < ht_board_get_size (scene->canvas); cell++)
    if (scene->canvas->cells[cell] == HT_HOLE && ht_geometry_shows (geometry, cell)
        && ht_symmetry_repeats (scene->symmetry, &places, cell))
      ht_contour_cell (cr, geometry, cell, geometry->room * 0.8, 0);
  ht_paint_set_ink (cr, look, look->high_contrast ? 0.2 : 0.06);
  cairo_fill (cr);
}

/* Flood-It draws a region as one shape, which would hide the cells that it can be cut into. */
static void
paint_dots (cairo_t *cr, const HtGeometry *geometry, const HtLook *look, const HtBoard *canvas)
{
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    {
      for (guint cell = 0; cell < ht_board_get_size (canvas); cell++)
        if (canvas->cells[cell] == color && ht_geometry_shows (geometry, cell))
          ht_shape_circle (cr, ht_geometry_center_x (geometry, cell),
                           ht_geometry_center_y (geometry, cell), 1.5);
      ht_paint_set_ink_on (cr, look, color, 0.25);
      cairo_fill (cr);
    }
}

static void
paint_marks (cairo_t *cr, const HtGeometry *geometry, const HtCanvasScene *scene)
{
  const double reach = geometry->room * 0.2;

  for (guint cell = 0; cell < ht_board_get_size (scene->canvas); cell++)
    {
      const double x = ht_geometry_center_x (geometry, cell);
      const double y = ht_geometry_center_y (geometry, cell);

      if (!scene->marks[cell] || !ht_geometry_shows (geometry, cell))
        continue;
      if (!scene->marks_blame)
        ht_shape_circle (cr, x, y, reach);
      for (int side = -1; side <= 1 && scene->marks_blame; side += 2)
        {
          cairo_move_to (cr, x - reach, y - side * reach);
          cairo_line_to (cr, x + reach, y + side * reach);
        }
    }
  ht_paint_mark (cr, fmax (geometry->room * 0.07, 1));
}

static void
paint_images (cairo_t *cr, const HtGeometry *geometry, const HtCanvasScene *scene)
{
  const HtGrid places = ht_canvas_get_places (scene->canvas);
  guint images[HT_MAX_IMAGES];

  if (!ht_board_has_cell (scene->canvas, *scene->pointed)
      && !ht_symmetry_repeats (scene->symmetry, &places, *scene->pointed))
    return;
  for (guint i = ht_symmetry_map_cell (scene->symmetry, &places, *scene->pointed, images); i-- > 0;)
    ht_contour_cell (cr, geometry, images[i], geometry->room * 0.86, HT_CORNER_SHARE / 2);
  ht_paint_mark (cr, 1.5);
}

void
ht_canvas_scene_paint (cairo_t *cr,
                       const HtGeometry *geometry,
                       const HtLook *look,
                       const HtCanvasScene *scene)
{
  const HtBoard *canvas = scene->canvas;
  const gboolean has_symbols = look->symbols != HT_SYMBOLS_NONE;
  g_autoptr (HtBoard) position = ht_board_copy (canvas);

  /* A stroke may have erased the start. */
  ht_canvas_settle_start (position);
  if (ht_board_has_cell (position, position->start))
    (canvas->anywhere ? ht_pattern_paint : ht_flood_paint) (
        cr, geometry, look, &(HtFloodScene){ position, .bare = !canvas->anywhere || !has_symbols });
  paint_holes (cr, geometry, look, scene);
  if (!canvas->anywhere && !has_symbols && geometry->room >= MIN_DOTTED)
    paint_dots (cr, geometry, look, canvas);
  if (!canvas->anywhere && ht_board_has_cell (position, position->start))
    {
      ht_contour_cell (cr, geometry, position->start, geometry->room * 0.66, HT_CORNER_SHARE);
      ht_paint_set_color (cr, look, ht_board_get_color (position));
      cairo_fill (cr);
      ht_paint_set_ink_on (cr, look, ht_board_get_color (position), 1);
      ht_flood_mark_start (cr, geometry, look, HT_EMBLEM_DROP, position->start);
    }

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (scene->marks != NULL)
    paint_marks (cr, geometry, scene);
  if (scene->pointed != NULL)
    paint_images (cr, geometry, scene);
  cairo_restore (cr);
}
