/* The content of Color Drop's new-game dialog and of its rules. The caller owns the results. */

#pragma once

#include <gtk/gtk.h>

GtkWidget *ht_drop_options_new (GSettings *settings);
GtkWidget *ht_drop_rules_new (void);
