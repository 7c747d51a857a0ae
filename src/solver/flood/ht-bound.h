/* Plays a move in 256 states at once, and finds how many more each needs at least.
 *
 * The bound is that of Aaron and Simon Puchert: the number of BLIND steps that touch every region,
 * where a blind step plays all colors at once and is followed by all finishing moves. The same
 * steps give a state its rating: the sum, over all regions, of the steps that leave it untouched.
 *
 * Invariant: a blind step touches all that any one move would, and a larger state stays larger
 * under every step. So the bound never exceeds the true number of moves. */

#pragma once

#include "solver/flood/ht-graph.h"
#include "solver/flood/ht-layer.h"
#include "solver/ht-lanes.h"
#include "solver/ht-worker-pool.h"

#define ht_bound_expand HT_ISA (ht_bound_expand)

typedef struct
{
  const HtLayer *parents;
  guint first; /* the parents from here up to the end have 256 choices at most */
  guint end;
  guint allowed;    /* the highest bound that passes */
  gboolean unrated; /* takes no blind step, and passes all with a bound of 0 or 1 */
} HtBatch;

/* Plays each choice of a batch, and appends the result if the move touches something new and the
 * bound passes. @children must have room for them. Returns the work. */
guint64
ht_bound_expand (const HtGraph *graph, const HtBatch *batch, HtLayer *children, HtHand *hand);
