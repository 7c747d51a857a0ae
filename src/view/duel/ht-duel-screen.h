/* A duel in the window. Property, given at construction: "review". */

#pragma once

#include "view/core/ht-game-screen.h"

#define HT_TYPE_DUEL_SCREEN (ht_duel_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelScreen, ht_duel_screen, HT, DUEL_SCREEN, HtGameScreen)

/* Says why the color that was chosen may not be. */
void ht_duel_screen_refuse (HtDuelScreen *self, guint color);
