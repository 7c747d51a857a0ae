/* Fills Home with the games' cards, and lends it the actions that they offer there. */

#pragma once

#include "controller/ht-switcher.h"

HtHome *ht_home_controller_create_home (HtSwitcher *switcher);

/* Puts those actions in @window, or takes them out. */
void ht_home_controller_lend_actions (HtSwitcher *switcher, HtWindow *window, gboolean lent);
