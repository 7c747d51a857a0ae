/* Rush's controller. It adds the actions play, run, pause and revisit, tells the model how time
 * passes, and hands the puzzles that were missed to Train. */

#pragma once

#include "controller/core/ht-game-controller.h"

#define HT_TYPE_RUSH_CONTROLLER (ht_rush_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtRushController, ht_rush_controller, HT, RUSH_CONTROLLER, HtGameController)

extern const HtScreenKind ht_rush_kind;

/* An HtCard for the screen of @hub. It leads to the mode that was played last. */
GtkWidget *ht_rush_card_new (HtScreenController *hub);
