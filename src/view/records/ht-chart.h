/* A chart of games in the order that they were played: a dot for each, and a line for the average.
 *
 * Properties: "samples", a GArray of HtSample; and "description", for screen readers. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_CHART (ht_chart_get_type ())
G_DECLARE_FINAL_TYPE (HtChart, ht_chart, HT, CHART, GtkDrawingArea)
