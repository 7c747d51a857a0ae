/* Where the cells of a board are. Drawing, hit tests and layout all ask here. */

#pragma once

#include <gtk/gtk.h>

#include "rules/ht-topology.h"

/* Room around the cells for outlines, in logical pixels. */
#define HT_BOARD_MARGIN 3

/* The box around the cells that exist: in half cells across, and in rows down. */
typedef struct
{
  int left, right, top, bottom;
} HtExtent;

/* Lengths are in logical pixels, chosen so that the edge of each shape falls on a device pixel. */
typedef struct
{
  guint columns;
  guint rows;
  HtTopology topology;
  double x, y;          /* the upper left of the box around the first cell */
  double width, height; /* of the board, without empty rows and columns around it */
  double cell;          /* the width of a cell */
  double room;          /* of a square that has as much room for a symbol, or for a finger */
  double step;          /* from one cell to the next in its row */
  double pitch;         /* from one row to the next */
  double gap;           /* between shapes; 0 for tiny cells */
  double pixel;         /* the size of a device pixel */
  HtExtent extent;

  graphene_rect_t area;   /* what is in view */
  gboolean cropped;       /* the board may reach beyond that */
  HtCellPlace first, end; /* the places that can show there; the end is one past the last */
} HtGeometry;

HtExtent ht_geometry_find_extent (const HtGrid *grid);

/* The largest cells that fit, centered in @area. */
HtGeometry ht_geometry_fit (const HtGrid *grid, const graphene_rect_t *area, double scale);

/* The same for all of @widget, wherever it lies among the device pixels. */
HtGeometry ht_geometry_for_widget (const HtGrid *grid, GtkWidget *widget);

/* The same board with as near to @room in a cell as whole device pixels allow. */
HtGeometry ht_geometry_resize (const HtGeometry *self, double room);

/* The same board without gaps, on which contours have sharp corners. */
HtGeometry ht_geometry_close_gaps (const HtGeometry *self);

/* The same board with its first cell as near to @x, @y. */
HtGeometry ht_geometry_move (const HtGeometry *self, double x, double y);

/* The same board, of which only what shows in @area needs painting. */
HtGeometry ht_geometry_crop (const HtGeometry *self, const graphene_rect_t *area);

/* For a small picture: the whole rows and columns around @cell that fill the area of @self, with
 * cells that can be made out. The result's area is what they take. */
HtGeometry ht_geometry_excerpt (const HtGeometry *self, guint cell);

/* Returns FALSE if the point is on no cell of @grid. */
gboolean
ht_geometry_pick (const HtGeometry *self, const HtGrid *grid, double x, double y, guint *cell);

/* The height of the box around one cell. */
double ht_geometry_get_cell_height (const HtGeometry *self);

/* The box around the cells that exist. */
cairo_rectangle_t ht_geometry_get_bounds (const HtGeometry *self);

/* The middle of a triangle is a third of the way from its base to its tip. */
double ht_geometry_center_x (const HtGeometry *self, guint cell);
double ht_geometry_center_y (const HtGeometry *self, guint cell);

static inline HtCellPlace
ht_geometry_get_place (const HtGeometry *self, guint cell)
{
  return ht_grid_get_place (&(HtGrid){ self->columns }, cell);
}

static inline gboolean
ht_geometry_shows_place (const HtGeometry *self, HtCellPlace place)
{
  return place.column >= self->first.column && place.column < self->end.column
         && place.row >= self->first.row && place.row < self->end.row;
}

/* Whether @cell needs painting. */
static inline gboolean
ht_geometry_shows (const HtGeometry *self, guint cell)
{
  return !self->cropped || ht_geometry_shows_place (self, ht_geometry_get_place (self, cell));
}
