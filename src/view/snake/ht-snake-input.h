/* Turns keys, swipes and taps on Snake's page into "win.steer", "win.steer-second", "win.go",
 * "win.pause" and "win.restart". */

#pragma once

#include "view/core/ht-game-page.h"

/* HtGamePageClass's handle_key(). */
gboolean ht_snake_input_handle_key (HtGamePage *page, guint keyval, guint keycode);

/* Anywhere on @page, so that a finger need not cover the snake. */
void ht_snake_input_add_swipes (HtGamePage *page);
