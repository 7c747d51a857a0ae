/* The actions that all games have: new-game, deal, restart, bring-back, rules, and those of its
 * records; undo, redo and copy-link where the game allows; and leave-past in a past game. */

#pragma once

#include "controller/core/ht-game-controller.h"

void ht_game_actions_add (HtGameController *self, GActionMap *actions);
