/* Flood-It's screen, which also has the practice. Every way to play ends in "screen.play".
 *
 * Properties, given at construction: "practice", and "log" of the dailies. */

#pragma once

#include "view/par/ht-par-screen.h"

#define HT_TYPE_FLOOD_SCREEN (ht_flood_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodScreen, ht_flood_screen, HT, FLOOD_SCREEN, HtParScreen)
