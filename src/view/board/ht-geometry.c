#include "view/board/ht-geometry.h"

#include <math.h>

#include "view/ht-compat.h"

#define GAP_SHARE 0.085
#define MAX_GAP 6.0

/* Rounding smaller cells down to whole device pixels would waste up to half of the room. They
 * differ by a pixel instead, and have no gap. */
#define MIN_EVEN_CELL 5

/* The cells of an excerpt, in logical pixels. Smaller ones would blur into one texture. */
#define MIN_EXCERPT_CELL 12
#define MAX_EXCERPT_CELL 48

/* How far a cell bears on the picture beyond its box, by a rounded corner and then by an outline:
 * a share of its size, and logical pixels. */
#define REACH_SHARE 0.35
#define REACH 2

static const struct
{
  double room, step, overhang, pitch; /* in cells */
  double overlap;                     /* how much of a pitch a cell reaches into the next row */
} proportions[HT_N_TOPOLOGIES] = {
  [HT_TOPOLOGY_SQUARE] = { 1, 1, 0, 1, 0 },
  [HT_TOPOLOGY_HEX] = { 1, 1, 0.5, 0.8660254, 1 / 3.0 },
  [HT_TOPOLOGY_TRI] = { 2 / 3.0, 0.5, 0.5, 0.8660254, 0 },
};

/* Each row is searched from both ends, so that a whole rectangle costs next to nothing. */
HtExtent
ht_geometry_find_extent (const HtGrid *grid)
{
  int columns = (int) grid->columns;
  HtExtent extent = { .left = 2 * columns, .top = (int) grid->rows };

  for (int row = 0; row < (int) grid->rows; row++)
    {
      HtCellPlace first = { 0, row }, last = { columns - 1, row };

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

/* In device pixels, as @room is. */
static double
choose_gap (double room, double scale)
{
  return round (fmin (room * GAP_SHARE, MAX_GAP * scale));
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
  gap = choose_gap (cell * proportions[grid->topology].room, scale);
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
    .room = cell * proportions[grid->topology].room / scale,
    .step = cell * proportions[grid->topology].step / scale,
    .pitch = pitch / scale,
    .gap = gap / scale,
    .pixel = 1 / scale,
    .extent = extent,
    .area = *area,
    .end = { (int) grid->columns, (int) grid->rows },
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
  geometry.area.origin = *graphene_point_zero ();
  return geometry;
}

HtGeometry
ht_geometry_resize (const HtGeometry *self, double room)
{
  double pixels = round (room / proportions[self->topology].room / self->pixel);
  HtGeometry resized = *self;

  resized.cell = pixels * self->pixel;
  resized.room = resized.cell * proportions[self->topology].room;
  resized.step = resized.cell * proportions[self->topology].step;
  resized.pitch = round (pixels * proportions[self->topology].pitch) * self->pixel;
  resized.gap =
      choose_gap (pixels * proportions[self->topology].room, 1 / self->pixel) * self->pixel;
  resized.width *= resized.cell / self->cell;
  resized.height *= resized.pitch / self->pitch;
  resized.x += (self->gap - resized.gap) / 2;
  resized.y += (self->gap - resized.gap) / 2;
  return resized;
}

HtGeometry
ht_geometry_close_gaps (const HtGeometry *self)
{
  double spare = fmod (round (self->gap / self->pixel), 2) * self->pixel / 2;
  HtGeometry closed = *self;

  closed.x += spare;
  closed.y += spare;
  closed.gap = 0;
  return closed;
}

HtGeometry
ht_geometry_move (const HtGeometry *self, double x, double y)
{
  HtGeometry moved = *self;

  moved.x += round ((x - self->x) / self->pixel) * self->pixel;
  moved.y += round ((y - self->y) / self->pixel) * self->pixel;
  return moved;
}

static int
clamp_index (double index, guint count)
{
  return (int) CLAMP (index, 0, count);
}

HtGeometry
ht_geometry_crop (const HtGeometry *self, const graphene_rect_t *area)
{
  double reach = self->cell * REACH_SHARE + REACH;
  double left = area->origin.x - self->x, top = area->origin.y - self->y;
  double overhang = self->cell * proportions[self->topology].overhang;
  double overlap = proportions[self->topology].overlap;
  HtGeometry cropped = *self;

  cropped.area = *area;
  cropped.cropped = TRUE;
  cropped.first = (HtCellPlace){
    clamp_index (floor ((left - reach - overhang) / self->step), self->columns),
    clamp_index (floor ((top - reach) / self->pitch - overlap), self->rows),
  };
  cropped.end = (HtCellPlace){
    clamp_index (ceil ((left + area->size.width + reach) / self->step), self->columns),
    clamp_index (ceil ((top + area->size.height + reach) / self->pitch), self->rows),
  };
  return cropped;
}

/* One direction of an excerpt, in pixels: where the board's first cell goes, and what shows. */
typedef struct
{
  double origin, start, length;
} Span;

/* Centers in @room as many steps of @unit pixels as fit, around step @subject of a board that
 * reaches from step @low to step @high. Where the board ends, its outline shows too. */
static Span
cut_span (double low, double high, double subject, double unit, double room)
{
  double fitting = fmax (floor ((room - 2 * HT_BOARD_MARGIN) / unit + 1e-6), 1);
  double steps = fmin (fitting, high - low);
  double first = CLAMP (subject - floor (steps / 2), low, high - steps);
  double start = (room - steps * unit) / 2;
  double before = first > low ? 0 : HT_BOARD_MARGIN;
  double after = first + steps < high - 1e-6 ? 0 : HT_BOARD_MARGIN;

  return (Span){ start - first * unit, start - before, before + steps * unit + after };
}

/* The room in a cell that makes the board as wide as its area, or a little less if another row then
 * fits. */
static double
choose_excerpt_room (const HtGeometry *self)
{
  double width = self->area.size.width - 2 * HT_BOARD_MARGIN;
  double height = self->area.size.height - 2 * HT_BOARD_MARGIN;
  double cell = self->cell * width / self->width;
  double rows = height / (cell * proportions[self->topology].pitch);

  cell *= fmin (rows / fmax (floor (rows + 0.4), 1), 1);
  return CLAMP (floor (cell / self->pixel + 1e-6) * self->pixel * proportions[self->topology].room,
                MIN_EXCERPT_CELL, MAX_EXCERPT_CELL);
}

HtGeometry
ht_geometry_excerpt (const HtGeometry *self, guint cell)
{
  const graphene_rect_t *area = &self->area;
  const HtExtent *extent = &self->extent;
  const HtCellPlace subject = ht_geometry_get_place (self, cell);
  HtGeometry large = ht_geometry_resize (self, choose_excerpt_room (self));
  double half = large.cell / 2 / large.step;
  const Span across = cut_span (extent->left * half, extent->right * half, subject.column,
                                large.step, area->size.width);
  const Span down = cut_span (extent->top, extent->top + large.height / large.pitch, subject.row,
                              large.pitch, area->size.height);

  large = ht_geometry_move (&large, area->origin.x + across.origin, area->origin.y + down.origin);
  return ht_geometry_crop (&large, &GRAPHENE_RECT_INIT (large.x + across.start - across.origin,
                                                        large.y + down.start - down.origin,
                                                        across.length, down.length));
}

double
ht_geometry_get_cell_height (const HtGeometry *self)
{
  return self->pitch * (1 + proportions[self->topology].overlap);
}

cairo_rectangle_t
ht_geometry_get_bounds (const HtGeometry *self)
{
  return (cairo_rectangle_t){ self->x + self->extent.left * self->cell / 2,
                              self->y + self->extent.top * self->pitch, self->width, self->height };
}

static double
get_x (const HtGeometry *self, HtCellPlace place)
{
  return self->x + ht_topology_get_x (self->topology, place) * self->cell / 2;
}

static double
get_y (const HtGeometry *self, HtCellPlace place)
{
  if (self->topology == HT_TOPOLOGY_TRI)
    return self->y + (place.row + (ht_place_points_up (place) ? 2 : 1) / 3.0) * self->pitch;
  return self->y + place.row * self->pitch + ht_geometry_get_cell_height (self) / 2;
}

/* Each step of a row of triangles is cut in two by the left side of one. Other points belong to the
 * place whose middle is nearest. */
static HtCellPlace
find_place (const HtGeometry *self, double x, double y)
{
  double across = (x - self->x) / self->step, down = (y - self->y) / self->pitch;
  const HtCellPlace guess = { (int) floor (across), (int) floor (down) };
  HtCellPlace nearest = guess;

  if (self->topology == HT_TOPOLOGY_TRI)
    {
      double side = ht_place_points_up (guess) ? guess.row + 1 - down : down - guess.row;

      return (HtCellPlace){ guess.column - (across - guess.column < side), guess.row };
    }

  for (guint side = 0; side < ht_topology_count_sides (self->topology); side++)
    {
      HtCellPlace place = ht_topology_step (self->topology, guess, side);

      if (hypot (get_x (self, place) - x, get_y (self, place) - y)
          < hypot (get_x (self, nearest) - x, get_y (self, nearest) - y))
        nearest = place;
    }
  return nearest;
}

gboolean
ht_geometry_pick (const HtGeometry *self, const HtGrid *grid, double x, double y, guint *cell)
{
  const HtCellPlace place = find_place (self, x, y);

  *cell = ht_grid_get_cell (grid, place);
  return ht_grid_has (grid, place);
}

double
ht_geometry_center_x (const HtGeometry *self, guint cell)
{
  return get_x (self, ht_geometry_get_place (self, cell));
}

double
ht_geometry_center_y (const HtGeometry *self, guint cell)
{
  return get_y (self, ht_geometry_get_place (self, cell));
}
