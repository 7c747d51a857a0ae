/* A position as a picture file. */

#pragma once

#include "rules/ht-board.h"
#include "view/board/ht-theme.h"

/* A PNG in the light style, with the palette and the symbols that are @chosen. The caller owns the
 * result. */
GBytes *ht_flood_paint_png (const HtBoard *position, const HtLook *chosen);
