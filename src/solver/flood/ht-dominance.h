/* Drops each state of a layer that is a subset of another.
 *
 * Invariant: whatever solves a state solves its supersets in no more moves, so the layer's best
 * outcome stays the same. Of equal states, exactly one is kept. */

#pragma once

#include "solver/flood/ht-graph.h"
#include "solver/flood/ht-layer.h"
#include "solver/ht-lanes.h"
#include "solver/ht-worker-pool.h"

#define ht_drop_dominated HT_ISA (ht_drop_dominated)

/* The rest stay in their order. If the budget runs out, none may be dropped. */
void ht_drop_dominated (const HtGraph *graph, HtLayer *layer, HtWorkerPool *pool);
