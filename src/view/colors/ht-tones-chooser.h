/* The palettes as small boards, of which one is chosen. */

#pragma once

#include <gtk/gtk.h>

/* Follows and sets the key "palette". */
GtkWidget *ht_tones_chooser_new (GSettings *settings);
