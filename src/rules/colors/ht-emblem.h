/* Finds the emblems that symmetry draws by chance: crosses on squares, and six-pointed stars on the
 * other cells. */

#pragma once

#include "rules/ht-board.h"

/* Whether the borders between regions trace one, even if it has several regions inside. */
gboolean ht_board_shows_emblem (const HtBoard *board);
