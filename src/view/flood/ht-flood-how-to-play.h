/* How to play Flood-It. */

#pragma once

#include <gtk/gtk.h>

/* The caller owns the result. */
GtkWidget *ht_flood_rules_new (void);
