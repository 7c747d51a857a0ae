/* The obvious play in Flood-It always takes the most cells. */

#pragma once

#include "rules/ht-board.h"
#include "solver/colors/ht-ties.h"

/* Its moves, with the luckiest choice at each tie. */
HtLuck ht_greedy_play_count (const HtBoard *position, HtLengths lengths, HtBudget *budget);
