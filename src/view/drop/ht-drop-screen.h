/* Color Drop's screen. Choosing a block activates "screen.drop" with its cell. Its model must have
 * a game. */

#pragma once

#include "view/core/ht-game-screen.h"

#define HT_TYPE_DROP_SCREEN (ht_drop_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtDropScreen, ht_drop_screen, HT, DROP_SCREEN, HtGameScreen)
