/* Duel's controller. */

#pragma once

#include "controller/core/ht-game-controller.h"

#define HT_TYPE_DUEL_CONTROLLER (ht_duel_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelController, ht_duel_controller, HT, DUEL_CONTROLLER, HtGameController)

extern const HtScreenKind ht_duel_kind;
