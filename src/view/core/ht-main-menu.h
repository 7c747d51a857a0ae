/* The main menu, which has only what belongs to the screen on show. */

#pragma once

#include "view/core/ht-screen.h"

void ht_main_menu_fill (GtkMenuButton *button, HtScreen *screen);
