/* What the controller of a duel by link does beyond any other: it keeps the game, takes in links,
 * and has the actions copy-link, rematch, rename-game, change-sides, keep-version and
 * swap-version. */

#pragma once

#include "controller/core/ht-game-controller.h"

/* For the setup of a controller at such a place, and then for its deal. */
void ht_link_actions_add (HtGameController *game);
void ht_link_actions_load (HtGameController *controller);

/* The player is at the screen, and so can be asked about a version that a merge has brought. */
void ht_link_actions_attend (HtGameController *controller);

/* The receive() of Duel's controller. */
gboolean ht_link_actions_receive (HtNavigator *navigator, const HtPuzzle *puzzle);
