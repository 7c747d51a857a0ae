#include "view/board/ht-grid-marks.h"

#include <math.h>

#include "view/board/ht-contour.h"
#include "view/board/ht-paint.h"
#include "view/board/ht-shapes.h"

#define BAR_WIDTH 4
#define BAR_RIM 2
#define BAR_INSET 4
/* Keeps the two bars apart in their corner. */
#define BAR_END 12
#define MIN_BAR 20

void
ht_grid_mark_cursor (cairo_t *cr, const HtGeometry *geometry, const HtLook *look, guint cell)
{
  double width = CLAMP (geometry->cell / 12, 1.5, 3);

  ht_contour_cell (cr, geometry, cell, fmax (geometry->cell - width, 8), HT_CORNER_SHARE);
  ht_paint_set_paper (cr, look, 1);
  cairo_set_line_width (cr, width * 2.2);
  cairo_stroke_preserve (cr);
  ht_paint_set_ink (cr, look, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* The bar for a view of @room pixels, of which a board of @total begins at @start. Returns FALSE if
 * there is nothing to scroll. */
static gboolean
place_bar (double start, double total, double room, double *position, double *length)
{
  double hidden = total + 2 * HT_BOARD_MARGIN - room;
  double track = room - 2 * BAR_END;

  if (hidden < 1 || track <= MIN_BAR)
    return FALSE;
  *length = fmax (track * room / (room + hidden), MIN_BAR);
  *position = BAR_END + (track - *length) * (HT_BOARD_MARGIN - start) / hidden;
  return TRUE;
}

static void
paint_bar (cairo_t *cr, const HtLook *look, double x, double y, double width, double height)
{
  ht_shape_rounded (cr, x - BAR_RIM, y - BAR_RIM, width + 2 * BAR_RIM, height + 2 * BAR_RIM,
                    BAR_WIDTH + BAR_RIM);
  ht_paint_set_paper (cr, look, 1);
  cairo_fill (cr);
  ht_shape_rounded (cr, x, y, width, height, BAR_WIDTH);
  ht_paint_set_ink (cr, look, look->high_contrast ? 1 : 0.75);
  cairo_fill (cr);
}

void
ht_grid_mark_scrolling (cairo_t *cr, const HtGeometry *geometry, const HtLook *look)
{
  const graphene_point_t origin = geometry->area.origin;
  const graphene_size_t size = geometry->area.size;
  double position, length;

  if (place_bar (geometry->x + geometry->extent.left * geometry->cell / 2 - origin.x,
                 geometry->width, size.width, &position, &length))
    paint_bar (cr, look, origin.x + position, origin.y + size.height - BAR_INSET - BAR_WIDTH,
               length, BAR_WIDTH);
  if (place_bar (geometry->y + geometry->extent.top * geometry->pitch - origin.y, geometry->height,
                 size.height, &position, &length))
    paint_bar (cr, look, origin.x + size.width - BAR_INSET - BAR_WIDTH, origin.y + position,
               BAR_WIDTH, length);
}
