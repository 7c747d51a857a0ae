/* The dialogs that belong to no one game. */

#pragma once

#include <gtk/gtk.h>

void ht_show_preferences (GtkWindow *window, GSettings *settings);
void ht_show_shortcuts (GtkWindow *window);
void ht_show_about (GtkWindow *window);
