#include "view/board/ht-grid-marks.h"

#include <math.h>

#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

void
ht_grid_mark_cursor (cairo_t *cr, const HtGeometry *geometry, const HtLook *look, guint cell)
{
  double width = CLAMP (geometry->room / 12, 1.5, 3);

  ht_contour_cell (cr, geometry, cell, fmax (geometry->room - width, 8), HT_CORNER_SHARE);
  ht_paint_set_paper (cr, look, 1);
  cairo_set_line_width (cr, width * 2.2);
  cairo_stroke_preserve (cr);
  ht_paint_set_ink (cr, look, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}
