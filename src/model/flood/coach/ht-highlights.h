/* The cells that an insight speaks of. The caller owns all that these return. */

#pragma once

#include "model/colors/ht-board-types.h"
#include "model/flood/coach/ht-move-insight.h"

/* A picture of one side of @insight: the spots, and in @position what they lie on. */
GByteArray *ht_highlights_picture (const HtMoveInsight *insight, HtSide side, HtBoard **position);

/* Only the goals, to lie on a @position in play: the one before the move, or the one after. If
 * @discreet, none gives a better color away. */
GByteArray *
ht_highlights_goals (const HtMoveInsight *insight, const HtBoard *position, gboolean discreet);
