/* Mosaic's screen. The palette chooses a color, and a cell then activates "screen.paint" with
 * itself and that color. */

#pragma once

#include "view/par/ht-par-screen.h"

#define HT_TYPE_MOSAIC_SCREEN (ht_mosaic_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtMosaicScreen, ht_mosaic_screen, HT, MOSAIC_SCREEN, HtParScreen)
