/* The functions through which the template of HtFloodPage binds to its model. */

#pragma once

#include <gtk/gtk.h>

void ht_flood_page_bind_closures (GtkWidgetClass *widget_class);
