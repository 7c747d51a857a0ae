/* Drops each state of a layer that is a subset of another.
 *
 * Invariant: whatever solves a state solves its supersets in no more moves, so the layer's best
 * outcome stays the same. Of equal states, exactly one is kept. */

#pragma once

#include "solver/flood/ht-lanes.h"
#include "solver/flood/ht-layer.h"

#define ht_drop_dominated HT_ISA (ht_drop_dominated)

/* Leaves similar states next to each other, which also suits the bound. If the budget runs out,
 * the layer is of no further use. */
void ht_drop_dominated (HtLayer *layer, HtBudget *budget);
