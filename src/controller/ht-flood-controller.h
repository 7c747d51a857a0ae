/* Flood-It's controller. It adds the actions play, play-on and next-level. */

#pragma once

#include "controller/ht-game-controller.h"
#include "rules/ht-flood-game.h"

#define HT_TYPE_FLOOD_CONTROLLER (ht_flood_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodController,
                      ht_flood_controller,
                      HT,
                      FLOOD_CONTROLLER,
                      HtGameController)

/* Replaces the game with an imported one. Takes @game. */
void ht_flood_controller_import (HtFloodController *self, HtFloodGame *game);
