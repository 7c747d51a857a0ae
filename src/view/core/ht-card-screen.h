/* A screen of cards, such as Home. Banners run across the top, and cards fill a grid below.
 *
 * Property "compact" holds in a narrow window. A banner or a card that has a property of that name
 * follows it. */

#pragma once

#include "view/core/ht-screen.h"

#define HT_TYPE_CARD_SCREEN (ht_card_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtCardScreen, ht_card_screen, HT, CARD_SCREEN, HtScreen)

HtCardScreen *ht_card_screen_new (void);

void ht_card_screen_add_banner (HtCardScreen *self, GtkWidget *banner);
void ht_card_screen_add_card (HtCardScreen *self, GtkWidget *card);

/* The screen opens with @card in sight and in focus, and marks it as the one to go on with. */
void ht_card_screen_suggest (HtCardScreen *self, GtkWidget *card);
