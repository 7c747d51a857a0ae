#pragma once

#include <adwaita.h>

/* An even animation from 0 to 1 that redraws @widget. The caller owns it. It is at its end
 * whenever it is not playing, and at once if the desktop has animations off. */
AdwAnimation *ht_animation_new (GtkWidget *widget, guint milliseconds);
