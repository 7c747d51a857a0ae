#include "view/board/ht-zoom.h"

#include <math.h>

/* A cell of this size is a target for a finger. */
#define COMFORTABLE_CELL 44

/* In logical pixels. A view that is thinner has no room to zoom in. */
#define MIN_ROOM 160

/* How many places are tried for the one with the most cells. */
#define MAX_CANDIDATES 128

typedef struct
{
  double left, right, top, bottom;
} Box;

gboolean
ht_zoom_is_possible (const HtGeometry *whole)
{
  return whole->room > 0 && whole->room < COMFORTABLE_CELL;
}

static float
find_side (const HtGeometry *whole, double length, double limit)
{
  double zoomed = ceil (length * HT_ZOOM_MAX_CELL / whole->room) + 2 * HT_BOARD_MARGIN;

  return (float) fmin (zoomed, fmin (limit, MIN_ROOM));
}

graphene_size_t
ht_zoom_find_room (const HtGeometry *whole)
{
  if (!ht_zoom_is_possible (whole))
    return GRAPHENE_SIZE_INIT_ZERO;
  return GRAPHENE_SIZE_INIT (find_side (whole, whole->width, whole->area.size.width),
                             find_side (whole, whole->height, whole->area.size.height));
}

/* @whole, or the board with larger cells in no particular place. */
static HtGeometry
enlarge (HtZoom self, const HtGeometry *whole)
{
  HtGeometry large;

  if (!ht_zoom_is_possible (whole) || self.cell <= whole->room)
    return *whole;
  large = ht_geometry_resize (whole, self.cell);
  large.cropped = TRUE;
  return large.cell > whole->cell + 1e-6 ? large : *whole;
}

/* Keeps a view of @room pixels around @middle on a board of @length pixels, which begins at @start.
 * @middle and @start are in steps of @unit. */
static double
confine (double middle, double start, double length, double unit, double room)
{
  double play = fmax (length + 2 * HT_BOARD_MARGIN - room, 0) / 2 / unit;
  double center = start + length / 2 / unit;

  return CLAMP (middle, center - play, center + play);
}

/* With the cell and the middle that really show. */
static HtZoom
settle (HtZoom self, const HtGeometry *whole)
{
  const HtGeometry large = enlarge (self, whole);
  graphene_point_t middle;

  graphene_rect_get_center (&whole->area, &middle);
  if (!large.cropped)
    return (HtZoom){ fmax (self.cell, whole->room), (middle.x - whole->x) / whole->cell,
                     (middle.y - whole->y) / whole->pitch };
  return (HtZoom){
    self.cell,
    confine (self.x, large.extent.left / 2.0, large.width, large.cell, large.area.size.width),
    confine (self.y, large.extent.top, large.height, large.pitch, large.area.size.height),
  };
}

HtGeometry
ht_zoom_apply (HtZoom self, const HtGeometry *whole)
{
  HtGeometry large = enlarge (self, whole);
  graphene_point_t middle;

  if (!large.cropped)
    return *whole;
  self = settle (self, whole);
  graphene_rect_get_center (&whole->area, &middle);
  large =
      ht_geometry_move (&large, middle.x - self.x * large.cell, middle.y - self.y * large.pitch);
  return ht_geometry_crop (&large, &whole->area);
}

HtZoom
ht_zoom_scale (HtZoom self, const HtGeometry *whole, double factor, double x, double y)
{
  const HtGeometry before = enlarge (self, whole);
  HtGeometry after;
  graphene_point_t middle;

  if (!ht_zoom_is_possible (whole))
    return (HtZoom){ 0 };
  self = settle (self, whole);
  self.cell = fmin (self.cell * factor, HT_ZOOM_MAX_CELL);
  if (self.cell <= whole->room + 1e-6)
    return (HtZoom){ 0 };

  after = enlarge (self, whole);
  graphene_rect_get_center (&whole->area, &middle);
  self.x += (x - middle.x) * (1 / before.cell - 1 / after.cell);
  self.y += (y - middle.y) * (1 / before.pitch - 1 / after.pitch);
  return settle (self, whole);
}

HtZoom
ht_zoom_pan (HtZoom self, const HtGeometry *whole, double dx, double dy)
{
  const HtGeometry large = enlarge (self, whole);

  if (!large.cropped)
    return self;
  self = settle (self, whole);
  self.x += dx / large.cell;
  self.y += dy / large.pitch;
  return settle (self, whole);
}

/* Counts those of @cells whose middles are in @window, and stores the box around these. */
static guint
gather (const HtGeometry *geometry, const guint *cells, guint n_cells, Box window, Box *bounds)
{
  guint count = 0;

  *bounds = (Box){ INFINITY, -INFINITY, INFINITY, -INFINITY };
  for (guint i = 0; i < n_cells; i++)
    {
      double x = ht_geometry_center_x (geometry, cells[i]);
      double y = ht_geometry_center_y (geometry, cells[i]);

      if (x < window.left || x > window.right || y < window.top || y > window.bottom)
        continue;
      *bounds = (Box){ fmin (bounds->left, x), fmax (bounds->right, x), fmin (bounds->top, y),
                       fmax (bounds->bottom, y) };
      count++;
    }
  return count;
}

/* The shortest move of the span from @start to @end that puts @low and @high inside, with @spare
 * on each side if there is room. */
static double
approach (double start, double end, double low, double high, double spare)
{
  spare = fmin (spare, (end - start - (high - low)) / 2);
  return fmin (low - spare - start, 0) + fmax (high + spare - end, 0);
}

HtZoom
ht_zoom_reveal (HtZoom self, const HtGeometry *whole, const guint *cells, guint n_cells)
{
  const HtGeometry geometry = ht_zoom_apply (self, whole);
  const graphene_rect_t *area = &whole->area;
  /* A cell shows in full if its middle is in this window. */
  double width = fmax (area->size.width - geometry.cell - 2 * geometry.pixel, 1);
  double height =
      fmax (area->size.height - ht_geometry_get_cell_height (&geometry) - 2 * geometry.pixel, 1);
  double left = area->origin.x + (area->size.width - width) / 2;
  double top = area->origin.y + (area->size.height - height) / 2;
  const Box window = { left, left + width, top, top + height };
  Box best, bounds;
  guint most = 0;

  if (!geometry.cropped || n_cells == 0)
    return self;

  gather (&geometry, cells, n_cells, (Box){ -INFINITY, INFINITY, -INFINITY, INFINITY }, &best);
  if (best.right - best.left > width || best.bottom - best.top > height)
    {
      for (guint i = 0; i < n_cells; i += n_cells / MAX_CANDIDATES + 1)
        {
          double x = ht_geometry_center_x (&geometry, cells[i]);
          double y = ht_geometry_center_y (&geometry, cells[i]);
          guint count = gather (
              &geometry, cells, n_cells,
              (Box){ x - width / 2, x + width / 2, y - height / 2, y + height / 2 }, &bounds);

          if (count > most)
            {
              most = count;
              best = bounds;
            }
        }
      if (3 * gather (&geometry, cells, n_cells, window, &bounds) >= 2 * most)
        return self;
    }

  /* With their neighbors, which tell what a cell is good for. */
  return ht_zoom_pan (self, whole,
                      approach (window.left, window.right, best.left, best.right, geometry.cell),
                      approach (window.top, window.bottom, best.top, best.bottom, geometry.pitch));
}
