/* Finds the emblems that symmetry draws by chance: crosses on squares, six-pointed stars on the
 * other cells, and the sign for radiation. */

#pragma once

#include "rules/ht-board.h"

/* It goes by the borders between regions, so an emblem may have several colors. @pattern must have
 * the middle that ht-symmetry.h describes. Looser likenesses get through. */
gboolean ht_board_shows_emblem (const HtBoard *pattern);
