/* The content of Flood-It's new-game dialog. */

#pragma once

#include <gtk/gtk.h>

/* The rows are bound to @settings. The caller owns the result. */
GtkWidget *ht_flood_options_new (GSettings *settings);
