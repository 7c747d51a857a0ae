/* Where the cells of a board are. Drawing, hit tests and layout all ask here. */

#pragma once

#include <gtk/gtk.h>

#include "rules/ht-topology.h"

/* Room around the cells for outlines, in logical pixels. */
#define HT_BOARD_MARGIN 3

/* Lengths are in logical pixels, chosen so that the edge of each shape falls on a device pixel. */
typedef struct
{
  guint columns;
  guint rows;
  HtTopology topology;
  double x, y;          /* the upper left of the box around the first cell */
  double width, height; /* of the board, without empty rows and columns around it */
  double cell;          /* from one cell to the next in its row */
  double pitch;         /* from one row to the next */
  double gap;           /* between shapes; 0 for tiny cells */
  double pixel;         /* the size of a device pixel */
} HtGeometry;

/* The box around the cells that exist: in half cells across, and in rows down. */
typedef struct
{
  int left, right, top, bottom;
} HtExtent;

HtExtent ht_geometry_find_extent (const HtGrid *grid);

/* The largest cells that fit, centered in @area. */
HtGeometry ht_geometry_fit (const HtGrid *grid, const graphene_rect_t *area, double scale);

/* The same for all of @widget, wherever it lies among the device pixels. */
HtGeometry ht_geometry_for_widget (const HtGrid *grid, GtkWidget *widget);

/* Returns FALSE if the point is on no cell of @grid. */
gboolean
ht_geometry_pick (const HtGeometry *self, const HtGrid *grid, double x, double y, guint *cell);

/* The height of the box around one cell. */
double ht_geometry_get_cell_height (const HtGeometry *self);

double ht_geometry_center_x (const HtGeometry *self, guint cell);
double ht_geometry_center_y (const HtGeometry *self, guint cell);
