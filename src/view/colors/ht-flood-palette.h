/* A position of Flood-It on the color buttons. */

#pragma once

#include "view/colors/ht-flood-view.h"
#include "view/colors/ht-palette.h"

/* Marks the current color, and tells screen readers what each of the others would gain. @hidden
 * has a bit for each color that needs no button. */
void ht_flood_palette_show (HtPalette *palette, const HtBoard *position, guint hidden);

/* For as long as @palette is visible, a cell of @board plays its color, and @board rings what the
 * color that is pointed at would gain. Call the second when @board has another position. */
void ht_flood_palette_pair (HtPalette *palette, HtFloodView *board);
void ht_flood_palette_update_preview (HtPalette *palette, HtFloodView *board);
