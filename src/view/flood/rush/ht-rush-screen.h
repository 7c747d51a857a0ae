/* Rush's screen. While the clock is stopped, its board is given no puzzle at all. */

#pragma once

#include "view/core/ht-game-screen.h"

#define HT_TYPE_RUSH_SCREEN (ht_rush_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtRushScreen, ht_rush_screen, HT, RUSH_SCREEN, HtGameScreen)
