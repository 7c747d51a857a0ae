/* The keyboard shortcuts: one table makes them work and lists them. The caller owns the results. */

#pragma once

#include <gtk/gtk.h>

GtkEventController *ht_shortcuts_create_controller (void);
GtkWidget *ht_shortcuts_create_list (void);
