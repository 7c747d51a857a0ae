/* The main menu, which has only what belongs to the place that the window shows. */

#pragma once

#include "view/core/ht-game-screen.h"

/* Gives @button the menu for @page, or with NULL for a room. */
void ht_main_menu_fill (GtkMenuButton *button, HtGameScreen *page);
