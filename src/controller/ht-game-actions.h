/* The actions that all games have: new-game, deal, restart, bring-back, scores, statistics,
 * clear-scores and rules; and where the game allows, undo, redo and copy-link. */

#pragma once

#include "controller/ht-game-controller.h"

void ht_game_actions_add (HtGameController *self, GActionMap *actions);
