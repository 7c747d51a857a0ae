/* Deals the boards of Clear, each with a way to clear it.
 *
 * A seed must give the same board in every release, so nothing here may change, not even the order
 * in which things are tried. Test vectors pin it. */

#pragma once

#include "rules/drop/ht-drop-grid.h"
#include "rules/drop/ht-drop-setup.h"

/* A series of plays in Clear, each of which takes at least two blocks. */
typedef struct
{
  guint length;
  guint8 cells[HT_DROP_MAX_SIZE / 2];
} HtClearLine;

/* Playing @proof empties the board. */
HtDropGrid ht_clear_deal (const HtDropSetup *setup, guint64 seed, HtClearLine *proof);
