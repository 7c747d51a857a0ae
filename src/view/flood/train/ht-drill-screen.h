/* The screen of a drill: a puzzle with the rating above it, or a wrong move beside a better one.
 *
 * It activates the actions play, hint, go-on, next, copy-link, rules and challenge. */

#pragma once

#include "model/flood/train/ht-drill.h"
#include "view/core/ht-screen.h"

#define HT_TYPE_DRILL_SCREEN (ht_drill_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtDrillScreen, ht_drill_screen, HT, DRILL_SCREEN, HtScreen)

HtScreen *ht_drill_screen_new (HtDrill *drill);
