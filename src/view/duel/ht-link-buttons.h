/* The two buttons that stand in for the palette while a duel by link waits: to copy, and to paste.
 * The one that is due is the main one. */

#pragma once

#include <gtk/gtk.h>

#include "rules/duel/ht-link-game.h"

#define HT_TYPE_LINK_BUTTONS (ht_link_buttons_get_type ())
G_DECLARE_FINAL_TYPE (HtLinkButtons, ht_link_buttons, HT, LINK_BUTTONS, GtkBox)

void ht_link_buttons_show (HtLinkButtons *self, const HtLinkGame *game);

/* Returns FALSE if the buttons are hidden. */
gboolean ht_link_buttons_press_main (HtLinkButtons *self);
