/* The about dialog, which is libadwaita's own. */

#pragma once

#include <gtk/gtk.h>

void ht_show_about (GtkWindow *window);
