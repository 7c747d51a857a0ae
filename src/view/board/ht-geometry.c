#include "view/board/ht-geometry.h"

#include <math.h>

#include "view/ht-compat.h"

#define GAP_SHARE 0.085
#define MAX_GAP 6.0

/* Rounding smaller cells down to whole device pixels would waste up to half of the room. They
 * differ by a pixel instead, and have no gap. */
#define MIN_EVEN_CELL 5

/* The pitch of the rows in cells, and how much of a pitch a cell reaches into the next row. */
static const struct
{
  double pitch, overlap;
} proportions[HT_N_TOPOLOGIES] = { { 1, 0 }, { 0.8660254, 1 / 3.0 } };

/* Each row is searched from both ends, so that a whole rectangle costs next to nothing. */
HtExtent
ht_geometry_find_extent (const HtGrid *grid)
{
  int columns = (int) grid->columns;
  HtExtent extent = { .left = 2 * columns, .top = (int) grid->rows };

  for (int row = 0; row < (int) grid->rows; row++)
    {
      HtPlace first = { 0, row }, last = { columns - 1, row };

      while (first.column < columns && !ht_grid_has (grid, first))
        first.column++;
      if (first.column == columns)
        continue;
      while (!ht_grid_has (grid, last))
        last.column--;
      extent.left = MIN (extent.left, ht_topology_get_x (grid->topology, first) - 1);
      extent.right = MAX (extent.right, ht_topology_get_x (grid->topology, last) + 1);
      extent.top = MIN (extent.top, row);
      extent.bottom = row + 1;
    }
  return extent;
}

HtGeometry
ht_geometry_fit (const HtGrid *grid, const graphene_rect_t *area, double scale)
{
  const HtExtent extent = ht_geometry_find_extent (grid);
  double left = extent.left / 2.0, right = extent.right / 2.0;
  double share = proportions[grid->topology].pitch;
  double rows = extent.bottom - extent.top + proportions[grid->topology].overlap;
  double cell, pitch, gap, x, y;

  /* In device pixels until the end. */
  cell = (area->size.width - 2.0 * HT_BOARD_MARGIN) * scale / (right - left);
  pitch = (area->size.height - 2.0 * HT_BOARD_MARGIN) * scale / rows;
  if (fmin (cell, pitch) < MIN_EVEN_CELL)
    {
      cell = fmax (fmin (cell, pitch / share), 1);
      pitch = cell * share;
    }
  else
    {
      cell = floor (fmin (cell + 1e-6, (floor (pitch + 1e-6) + 0.499) / share));
      pitch = round (cell * share);
    }
  gap = round (fmin (cell * GAP_SHARE, MAX_GAP * scale));
  x = (area->origin.x + area->size.width / 2.0) * scale - cell * (left + right) / 2;
  y = (area->origin.y + area->size.height / 2.0) * scale - pitch * (extent.top + rows / 2);

  return (HtGeometry){
    .columns = grid->columns,
    .rows = grid->rows,
    .topology = grid->topology,
    .x = (round (x + gap / 2) - gap / 2) / scale,
    .y = (round (y + gap / 2) - gap / 2) / scale,
    .width = cell * (right - left) / scale,
    .height = pitch * rows / scale,
    .cell = cell / scale,
    .pitch = pitch / scale,
    .gap = gap / scale,
    .pixel = 1 / scale,
  };
}

HtGeometry
ht_geometry_for_widget (const HtGrid *grid, GtkWidget *widget)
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

  geometry = ht_geometry_fit (grid, &area, ht_compat_get_scale (widget));
  geometry.x -= area.origin.x;
  geometry.y -= area.origin.y;
  return geometry;
}

double
ht_geometry_get_cell_height (const HtGeometry *self)
{
  return self->pitch * (1 + proportions[self->topology].overlap);
}

static double
get_x (const HtGeometry *self, HtPlace place)
{
  return self->x + ht_topology_get_x (self->topology, place) * self->cell / 2;
}

static double
get_y (const HtGeometry *self, int row)
{
  return self->y + row * self->pitch + ht_geometry_get_cell_height (self) / 2;
}

/* A point belongs to the place whose middle is nearest. */
gboolean
ht_geometry_pick (const HtGeometry *self, const HtGrid *grid, double x, double y, guint *cell)
{
  const HtPlace guess = { (int) floor ((x - self->x) / self->cell),
                          (int) floor ((y - self->y) / self->pitch) };
  HtPlace nearest = guess;

  for (guint side = 0; side < ht_topology_count_sides (self->topology); side++)
    {
      HtPlace place = ht_topology_step (self->topology, guess, side);

      if (hypot (get_x (self, place) - x, get_y (self, place.row) - y)
          < hypot (get_x (self, nearest) - x, get_y (self, nearest.row) - y))
        nearest = place;
    }
  *cell = ht_grid_get_cell (grid, nearest);
  return ht_grid_has (grid, nearest);
}

double
ht_geometry_center_x (const HtGeometry *self, guint cell)
{
  return get_x (self, (HtPlace){ (int) (cell % self->columns), (int) (cell / self->columns) });
}

double
ht_geometry_center_y (const HtGeometry *self, guint cell)
{
  return get_y (self, (int) (cell / self->columns));
}
