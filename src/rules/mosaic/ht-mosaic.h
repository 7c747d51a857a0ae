/* The rules of Mosaic: a move gives the region of any cell another color, and one color wins.
 *
 * The caller owns everything that these functions return. */

#pragma once

#include "rules/colors/ht-flood.h"
#include "rules/ht-move-log.h"

#define HT_MOSAIC_MAX_REGIONS 256

/* A region's own color is no move. Any other is one, even if it joins nothing. */
gboolean ht_mosaic_is_move (const HtBoard *position, HtMove move);

/* The position after @move, which must be one. */
HtBoard *ht_mosaic_play (const HtBoard *position, HtMove move);

/* Describes @move, with distances from its cell. */
HtFill *ht_mosaic_describe (const HtBoard *position, HtMove move);
