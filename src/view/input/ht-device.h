/* What the player's hands are on, so that a prompt can speak of keys or of taps.
 *
 * Property "touch" says that a touchscreen was used last. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_DEVICE (ht_device_get_type ())
G_DECLARE_FINAL_TYPE (HtDevice, ht_device, HT, DEVICE, GObject)

/* Lives as long as the program. */
HtDevice *ht_device_get_default (void);

gboolean ht_device_is_touch (void);

/* Follows the input to @window from now on. */
void ht_device_watch (GtkWidget *window);
