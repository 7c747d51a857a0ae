/* The line above a board: how the game stands, and a meter below that.
 *
 * Properties: "headline" and "aside"; and the meter's "used", "goal" (steps past it are fainter)
 * and "total" (0 hides it). */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_STATUS (ht_status_get_type ())
G_DECLARE_FINAL_TYPE (HtStatus, ht_status, HT, STATUS, GtkBox)
