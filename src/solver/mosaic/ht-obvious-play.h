/* The obvious play in a Mosaic always makes a move that merges the most regions. */

#pragma once

#include "rules/ht-board.h"

/* Whether it can finish @position in @n_moves, with the luckiest choice at each tie. */
gboolean ht_obvious_play_finishes (const HtBoard *position, guint n_moves);
