/* Where the cells of a board are. Drawing, hit tests and layout all ask here. */

#pragma once

#include <gtk/gtk.h>

/* Room around the cells for outlines, in logical pixels. */
#define HT_BOARD_MARGIN 3

/* Lengths are in logical pixels, chosen so that the edge of each shape falls on a device pixel. */
typedef struct
{
  guint columns;
  guint rows;
  double x, y;  /* the corner of the first cell */
  double cell;  /* from one cell to the next */
  double gap;   /* between shapes; 0 for tiny cells */
  double pixel; /* the size of a device pixel */
} HtGeometry;

/* The largest square cells that fit, centered in @area. */
HtGeometry ht_geometry_fit (guint columns, guint rows, const graphene_rect_t *area, double scale);

/* The same for all of @widget, wherever it lies among the device pixels. */
HtGeometry ht_geometry_for_widget (guint columns, guint rows, GtkWidget *widget);

/* Returns FALSE if the point is outside the board. */
gboolean ht_geometry_pick (const HtGeometry *self, double x, double y, guint *cell);

double ht_geometry_center_x (const HtGeometry *self, guint cell);
double ht_geometry_center_y (const HtGeometry *self, guint cell);
