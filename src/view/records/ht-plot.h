/* What the line charts share: their axes, and a line that ends in a dot. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  double left, right, top, bottom; /* of the room for the line */
  double low, high;                /* the values at its bottom and its top */
  double zoom;                     /* of its strokes */
} HtPlot;

/* Paints axes from @low to @high over all of @widget, with the dates of two times below.
 * Returns the room between them. */
HtPlot ht_plot_paint_axes (cairo_t *cr,
                           GtkWidget *widget,
                           double low,
                           double high,
                           gint64 first,
                           gint64 last);

/* Where point @index of @n lies, and where a @value does. */
double ht_plot_get_x (const HtPlot *self, guint index, guint n);
double ht_plot_get_y (const HtPlot *self, double value);

/* Strokes the path, and puts a dot on its end. */
void ht_plot_stroke (const HtPlot *self, cairo_t *cr);

/* The day of @time in figures, or "" if no calendar has it. The caller owns it. */
char *ht_plot_dup_date (gint64 time);
