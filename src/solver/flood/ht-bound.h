/* Plays a move in 256 states at once, and finds how many more each needs at least.
 *
 * The bound is that of Aaron and Simon Puchert: the number of BLIND steps that touch every region,
 * where a blind step plays all colors at once and is followed by all finishing moves.
 *
 * Invariant: a blind step touches all that any one move would, and a larger state stays larger
 * under every step. So the bound never exceeds the true number of moves. */

#pragma once

#include "solver/flood/ht-graph.h"
#include "solver/flood/ht-lanes.h"
#include "solver/ht-budget.h"

#define ht_bound_new HT_ISA (ht_bound_new)
#define ht_bound_free HT_ISA (ht_bound_free)
#define ht_bound_evaluate HT_ISA (ht_bound_evaluate)
#define ht_bound_get_child HT_ISA (ht_bound_get_child)

typedef struct _HtBound HtBound;

typedef struct
{
  guint n_lanes;
  const guint64 *parents[HT_N_LANES];
  guint8 moves[HT_N_LANES];
  guint16 bounds[HT_N_LANES]; /* the result, for the lanes that pass */
} HtBatch;

/* The caller owns the result. */
HtBound *ht_bound_new (const HtGraph *graph, HtBudget *budget);
void ht_bound_free (HtBound *self);

/* Returns the lanes whose move touches something new and leaves a bound of at most @allowed. */
HtLanes ht_bound_evaluate (HtBound *self, HtBatch *batch, guint allowed);

/* The state after the move, for a lane that has just passed. */
void ht_bound_get_child (const HtBound *self, guint lane, guint64 *child);
