#include "view/board/ht-geometry.h"

#include <math.h>

#include "view/ht-compat.h"

#define GAP_SHARE 0.085
#define MAX_GAP 6.0

/* Rounding smaller cells down to whole device pixels would waste up to half of the room. They
 * differ by a pixel instead, and have no gap. */
#define MIN_EVEN_CELL 5

HtGeometry
ht_geometry_fit (guint columns, guint rows, const graphene_rect_t *area, double scale)
{
  double fit = fmin ((area->size.width - 2.0 * HT_BOARD_MARGIN) / columns,
                     (area->size.height - 2.0 * HT_BOARD_MARGIN) / rows);
  /* In device pixels until the end. */
  double cell = fit * scale < MIN_EVEN_CELL ? fmax (fit * scale, 1) : floor (fit * scale + 1e-6);
  double gap = round (fmin (cell * GAP_SHARE, MAX_GAP * scale));
  double x = (area->origin.x + area->size.width / 2.0) * scale - cell * columns / 2;
  double y = (area->origin.y + area->size.height / 2.0) * scale - cell * rows / 2;

  return (HtGeometry){
    .columns = columns,
    .rows = rows,
    .x = (round (x + gap / 2) - gap / 2) / scale,
    .y = (round (y + gap / 2) - gap / 2) / scale,
    .cell = cell / scale,
    .gap = gap / scale,
    .pixel = 1 / scale,
  };
}

HtGeometry
ht_geometry_for_widget (guint columns, guint rows, GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t area =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  graphene_point_t origin;
  HtGeometry geometry;
  double x, y;

  if (native != NULL
      && gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    {
      gtk_native_get_surface_transform (native, &x, &y);
      graphene_rect_offset (&area, origin.x + (float) x, origin.y + (float) y);
    }

  geometry = ht_geometry_fit (columns, rows, &area, ht_compat_get_scale (widget));
  geometry.x -= area.origin.x;
  geometry.y -= area.origin.y;
  return geometry;
}

gboolean
ht_geometry_pick (const HtGeometry *self, double x, double y, guint *cell)
{
  double column = floor ((x - self->x) / self->cell);
  double row = floor ((y - self->y) / self->cell);

  if (column < 0 || row < 0 || column >= self->columns || row >= self->rows)
    return FALSE;
  *cell = (guint) (row * self->columns + column);
  return TRUE;
}

double
ht_geometry_center_x (const HtGeometry *self, guint cell)
{
  return self->x + (cell % self->columns + 0.5) * self->cell;
}

double
ht_geometry_center_y (const HtGeometry *self, guint cell)
{
  guint row = cell / self->columns;

  return self->y + (row + 0.5) * self->cell;
}
