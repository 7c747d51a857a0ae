/* A position of Flood-It on the color buttons. */

#pragma once

#include "rules/ht-board.h"
#include "view/colors/ht-palette.h"

/* Marks the current color, and tells screen readers what each of the others would gain. @hidden
 * has a bit for each color that needs no button. */
void ht_flood_palette_show (HtPalette *palette, const HtBoard *position, guint hidden);
