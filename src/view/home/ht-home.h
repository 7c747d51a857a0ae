/* Home: a card for each thing to play. Banners run across the top, and cards fill a grid below.
 *
 * Property "compact" holds where the cards cannot stand side by side. Each banner and each card has
 * a property of that name, which follows it. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_HOME (ht_home_get_type ())
G_DECLARE_FINAL_TYPE (HtHome, ht_home, HT, HOME, AdwBin)

HtHome *ht_home_new (void);

void ht_home_add_banner (HtHome *self, GtkWidget *banner);
void ht_home_add_card (HtHome *self, GtkWidget *card);
