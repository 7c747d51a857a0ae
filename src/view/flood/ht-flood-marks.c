#include "view/flood/ht-flood-marks.h"

#include <math.h>

#include "model/flood/ht-flood-attempt.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

#define PLAN_MOVES 3
#define MIN_NUMBERED_CELL 7

void
ht_flood_mark_gains (cairo_t *cr,
                     const HtGeometry *geometry,
                     const HtLook *look,
                     const HtFill *fill)
{
  /* Wide enough to go around a symbol. */
  double radius = geometry->cell * (look->symbols == HT_SYMBOLS_NONE ? 0.18 : 0.34);

  for (guint i = 0; i < fill->n_cells; i++)
    if (fill->cells[i].gained)
      ht_shape_circle (cr, ht_geometry_center_x (geometry, fill->cells[i].cell),
                       ht_geometry_center_y (geometry, fill->cells[i].cell), radius);
  ht_paint_set_ink_on (cr, fill->color, 1);
  cairo_set_line_width (cr, fmax (geometry->cell * 0.065, 1.2));
  cairo_stroke (cr);
}

/* A bare digit could be taken for the symbol of a color, so it goes on a disc. */
static void
paint_number (cairo_t *cr, const HtGeometry *geometry, guint cell, guint color, guint number)
{
  const char text[] = { (char) ('0' + number), '\0' };
  double x = ht_geometry_center_x (geometry, cell);
  double y = ht_geometry_center_y (geometry, cell);

  ht_shape_circle (cr, x, y, geometry->cell * 0.32);
  ht_paint_set_ink_on (cr, color, 1);
  cairo_fill (cr);
  ht_paint_set_color (cr, color);
  ht_paint_text (cr, text, x, y, geometry->cell * 0.5);
}

void
ht_flood_mark_plan (cairo_t *cr,
                    const HtGeometry *geometry,
                    const HtLook *look,
                    const HtBoard *position,
                    const GByteArray *moves)
{
  g_autofree guint8 *reached = g_malloc0 (ht_board_get_size (position));

  for (guint move = 0; move < MIN (moves->len, PLAN_MOVES); move++)
    {
      g_autoptr (HtBoard) before = ht_flood_replay (position, moves->data, move);
      g_autoptr (HtFill) fill = ht_fill_new (before, moves->data[move]);

      for (guint i = 0; i < fill->n_cells; i++)
        {
          reached[fill->cells[i].cell] = TRUE;
          if (fill->cells[i].gained && geometry->cell >= MIN_NUMBERED_CELL)
            paint_number (cr, geometry, fill->cells[i].cell, fill->color, move + 1);
        }
    }

  ht_shape_cells (cr, geometry, reached, FALSE, 0);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  ht_paint_set_paper (cr, look, 0.55);
  cairo_fill (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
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
                      CLAMP (geometry->cell * 0.34, 7, 26));
    }
}
