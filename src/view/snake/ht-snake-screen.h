/* Snake's screen. Its model must have a game. */

#pragma once

#include "view/core/ht-game-screen.h"

#define HT_TYPE_SNAKE_SCREEN (ht_snake_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeScreen, ht_snake_screen, HT, SNAKE_SCREEN, HtGameScreen)
