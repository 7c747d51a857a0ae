/* A board of Clear as the search holds it. Each column is one word with four bits for each block,
 * the lowest first, so that a whole column is compared with its neighbor in a few operations. */

#pragma once

#include "rules/drop/ht-drop-grid.h"

/* A block is its color plus 1. The last word is always 0. */
typedef struct
{
  guint64 words[HT_DROP_MAX_SIDE + 1];
} HtClearColumns;

/* Called with the board that playing @cell leaves. */
typedef void (*HtClearPlayFunc) (const HtClearColumns *after, guint cell, gpointer data);

HtClearColumns ht_clear_columns_pack (const HtDropGrid *grid);

/* Calls @func for each group, unless it would leave a single block of its color. */
void ht_clear_columns_foreach_play (const HtClearColumns *self,
                                    guint side,
                                    HtClearPlayFunc func,
                                    gpointer data);

/* How hard the board looks to clear. Only an empty one has 0. */
guint ht_clear_columns_rate (const HtClearColumns *self);

guint64 ht_clear_columns_hash (const HtClearColumns *self);
