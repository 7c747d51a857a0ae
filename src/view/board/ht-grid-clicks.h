/* Turns clicks and long presses on a board into its signals "cell-activated" and "cell-held". */

#pragma once

#include <gtk/gtk.h>

/* Returns FALSE if there is no cell at that point. @can_pan says whether a drag would move it. */
typedef gboolean (
    *HtPickFunc) (GtkWidget *view, double x, double y, guint *cell, gboolean *can_pan);

void ht_grid_clicks_add (GtkWidget *view, HtPickFunc pick);

/* The press that is under way will be neither. */
void ht_grid_clicks_cancel (GtkWidget *view);
