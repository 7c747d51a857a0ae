/* The functions through which the template of HtFloodScreen binds to its model. */

#pragma once

#include <gtk/gtk.h>

void ht_flood_screen_bind_closures (GtkWidgetClass *widget_class);
