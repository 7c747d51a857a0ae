/* The ways to begin a puzzle, over the player's own; and their card on Home. */

#pragma once

#include "model/make/ht-design.h"
#include "view/core/ht-screen.h"

#define HT_TYPE_DESIGNS_SCREEN (ht_designs_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtDesignsScreen, ht_designs_screen, HT, DESIGNS_SCREEN, HtScreen)

/* @designs is a list of HtDesign. @examples has an HtBoard for each way to begin, and then one for
 * the card of a player who has no puzzles yet. */
HtScreen *ht_designs_screen_new (GListModel *designs, const GPtrArray *examples);
GtkWidget *ht_designs_card_new (GListModel *designs, const GPtrArray *examples, const char *place);

/* Gives the focus to the tile of @design, once the list has made it. */
void ht_designs_screen_focus (HtDesignsScreen *self, HtDesign *design);
