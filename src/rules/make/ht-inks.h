/* The few colors that stand for all of a picture's, and their likenesses in a palette. */

#pragma once

#include "rules/make/ht-sampling.h"

typedef struct
{
  guint n;
  HtTint tints[HT_PALETTE_SIZE];
} HtInks;

/* Finds up to @most inks, and gives each cell of @board, but no hole, the number of its ink. Inks
 * with less contrast than @alike become one, as long as two are left. */
HtInks ht_inks_mix (HtBoard *board, const HtCellSample *samples, guint most, float alike);

/* Replaces the inks on @board with colors of @palette, a different one for each. */
void ht_inks_match (const HtInks *self, HtBoard *board, const guint32 palette[HT_PALETTE_SIZE]);
