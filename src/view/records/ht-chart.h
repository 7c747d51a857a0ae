/* A chart of games in the order that they were played: a dot for each, and a line for the average.
 */

#pragma once

#include <gtk/gtk.h>

/* @samples are HtSample, at least one. @description is for screen readers. The caller owns the
 * result. */
GtkWidget *ht_chart_new (GArray *samples, const char *description);
