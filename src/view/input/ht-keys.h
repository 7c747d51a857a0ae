/* Makes play keys the same on every keyboard layout. */

#pragma once

#include <gtk/gtk.h>

/* Returns a digit for a key of the number row or the keypad, an arrow for a keypad arrow, and a
 * lowercase Latin letter for a letter key of any script. Other keys come back as they are. */
guint ht_keys_normalize (guint keyval, guint keycode);

/* The letter or digit that a US keyboard has in that place, or GDK_KEY_VoidSymbol. */
guint ht_keys_get_us_keyval (guint keycode);

/* The name of HtZoomController's action for a key with the modifiers @state, or NULL. It is static.
 */
const char *ht_keys_find_zoom (guint keyval, guint keycode, GdkModifierType state);
