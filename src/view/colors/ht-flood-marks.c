#include "view/colors/ht-flood-marks.h"

#include <math.h>

#include "model/colors/ht-board-types.h"
#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

void
ht_emblem_paint (cairo_t *cr,
                 const HtLook *look,
                 HtEmblem emblem,
                 double x,
                 double y,
                 double radius)
{
  cairo_save (cr);
  if (emblem == HT_EMBLEM_DROP)
    {
      ht_shape_drop (cr, x, y, radius);
    }
  else if (look->symbols != HT_SYMBOLS_SHAPES)
    {
      ht_shape_star (cr, x, y, radius * 1.1);
    }
  else
    {
      ht_shape_circle (cr, x, y, radius * 1.2);
      ht_shape_star (cr, x, y - radius * 0.09, radius * 0.95);
      cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
    }
  cairo_fill (cr);
  cairo_restore (cr);
}

void
ht_flood_mark_start (cairo_t *cr,
                     const HtGeometry *geometry,
                     const HtLook *look,
                     HtEmblem emblem,
                     guint start)
{
  ht_emblem_paint (cr, look, emblem, ht_geometry_center_x (geometry, start),
                   ht_geometry_center_y (geometry, start), CLAMP (geometry->room * 0.3, 3.5, 40));
}

static void
add_circle (cairo_t *cr, const HtGeometry *geometry, guint cell, double share)
{
  ht_shape_circle (cr, ht_geometry_center_x (geometry, cell), ht_geometry_center_y (geometry, cell),
                   geometry->room * share);
}

/* Wide enough to go around a symbol. */
static void
add_ring (cairo_t *cr, const HtGeometry *geometry, const HtLook *look, guint cell)
{
  add_circle (cr, geometry, cell, look->symbols == HT_SYMBOLS_NONE ? 0.18 : 0.34);
}

/* It leaves the middle to a symbol, and goes to the upper right or to the tip of a triangle. */
static void
add_dot (cairo_t *cr, const HtGeometry *geometry, const HtLook *look, guint cell)
{
  double aside = look->symbols == HT_SYMBOLS_NONE ? 0 : geometry->room;
  double right = 0.27, up = 0.27;

  if (geometry->topology == HT_TOPOLOGY_TRI)
    {
      right = 0;
      up = ht_place_points_up (ht_geometry_get_place (geometry, cell)) ? 0.42 : -0.42;
    }
  ht_shape_circle (cr, ht_geometry_center_x (geometry, cell) + right * aside,
                   ht_geometry_center_y (geometry, cell) - up * aside,
                   fmax (geometry->room * (aside > 0 ? 0.14 : 0.19), 1.5));
}

static void
stroke_rings (cairo_t *cr, const HtGeometry *geometry, const HtLook *look, guint color)
{
  ht_paint_set_ink_on (cr, look, color, 1);
  cairo_set_line_width (cr, fmax (geometry->room * 0.065, 1.2));
  cairo_stroke (cr);
}

void
ht_flood_mark_gains (cairo_t *cr,
                     const HtGeometry *geometry,
                     const HtLook *look,
                     const HtFill *fill)
{
  for (guint i = 0; i < fill->n_cells; i++)
    if (fill->cells[i].gained && ht_geometry_shows (geometry, fill->cells[i].cell))
      add_ring (cr, geometry, look, fill->cells[i].cell);
  stroke_rings (cr, geometry, look, fill->color);
}

void
ht_flood_mark_spots (cairo_t *cr,
                     const HtGeometry *geometry,
                     const HtLook *look,
                     const HtBoard *position,
                     const guint8 *spots)
{
  ht_contour_cells (cr, geometry, spots, HT_SPOT_FADED, 0);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  ht_paint_set_paper (cr, look, 0.58);
  cairo_fill (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);

  for (guint color = 0; color < position->n_colors; color++)
    {
      for (guint cell = 0; cell < ht_board_get_size (position); cell++)
        if (spots[cell] == HT_SPOT_GAIN && position->cells[cell] == color
            && ht_geometry_shows (geometry, cell))
          add_ring (cr, geometry, look, cell);
      stroke_rings (cr, geometry, look, color);

      for (guint cell = 0; cell < ht_board_get_size (position); cell++)
        if (spots[cell] == HT_SPOT_GOAL && position->cells[cell] == color
            && ht_geometry_shows (geometry, cell))
          add_dot (cr, geometry, look, cell);
      cairo_fill (cr);
    }
}

void
ht_flood_mark_markers (cairo_t *cr, const HtGeometry *geometry, const GArray *markers)
{
  for (guint i = 0; i < markers->len; i++)
    {
      const HtMarker *marker = &g_array_index (markers, HtMarker, i);
      g_autofree char *number = g_strdup_printf ("%u", marker->number);

      ht_paint_badge (cr, number, ht_geometry_center_x (geometry, marker->cell),
                      ht_geometry_center_y (geometry, marker->cell),
                      CLAMP (geometry->room * 0.34, 7, 26));
    }
}
