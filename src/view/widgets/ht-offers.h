/* The next steps after a game: one main button, two more, and a menu with the rest. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_OFFERS (ht_offers_get_type ())
G_DECLARE_FINAL_TYPE (HtOffers, ht_offers, HT, OFFERS, GtkBox)

/* @items have a label and an action each, the likeliest first. The first is always shown, and the
 * others while their actions are enabled. */
void ht_offers_set_items (HtOffers *self, GMenuModel *items);

/* Shows fewer than two buttons besides the main one. */
void ht_offers_set_max_others (HtOffers *self, guint max_others);

/* Unlike new items, this leaves the focus where it is. */
void ht_offers_relabel (HtOffers *self, const char *action, const char *label);

/* Presses the main button. Returns FALSE if a click could not do that now. */
gboolean ht_offers_press_main (HtOffers *self);
