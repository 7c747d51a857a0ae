/* Flood-It's screen: status, board, palette and ending, or else the screen of the review or of
 * the practice. Every way to play ends in "win.play".
 *
 * Properties: "coach", "review", "practice" and "log", given at construction; and "tip-wanted". */

#pragma once

#include "model/flood/coach/ht-flood-coach.h"
#include "model/flood/coach/ht-flood-practice.h"
#include "view/core/ht-game-screen.h"

#define HT_TYPE_FLOOD_SCREEN (ht_flood_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodScreen, ht_flood_screen, HT, FLOOD_SCREEN, HtGameScreen)
