/* The actions of the list of the player's own puzzles. Those for one take its name. */

#pragma once

#include "controller/core/ht-screen-controller.h"

void ht_list_actions_add (HtScreenController *controller);
