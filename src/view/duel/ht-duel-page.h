/* A duel in the window. Property, given at construction: "coach". */

#pragma once

#include "view/core/ht-game-page.h"

#define HT_TYPE_DUEL_PAGE (ht_duel_page_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelPage, ht_duel_page, HT, DUEL_PAGE, HtGamePage)

/* Says why the color that was chosen may not be. */
void ht_duel_page_refuse (HtDuelPage *self, guint color);
