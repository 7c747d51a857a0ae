/* The obvious play in a Mosaic always makes a move that merges the most regions. */

#pragma once

#include "rules/ht-board.h"
#include "solver/colors/ht-ties.h"

/* Its moves, with the luckiest choice at each tie. */
HtLuck ht_obvious_play_count (const HtBoard *position, HtLengths lengths, HtBudget *budget);

/* Whether those are at most @n_moves. It has no limits. */
gboolean ht_obvious_play_finishes (const HtBoard *position, guint n_moves);
