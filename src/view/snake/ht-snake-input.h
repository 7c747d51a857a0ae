/* Turns keys, swipes and taps on Snake's screen into "screen.steer", "screen.steer-second",
 * "win.go", "screen.pause" and "screen.restart". */

#pragma once

#include "view/core/ht-game-screen.h"

/* HtGameScreenClass's handle_key(). */
gboolean ht_snake_input_handle_key (HtScreen *screen, guint keyval, guint keycode);

/* Anywhere on @screen, so that a finger need not cover the snake. */
void ht_snake_input_add_swipes (HtGameScreen *screen);
