/* One run through the depths, under a limit on the moves. It serves as beam and as proof.
 *
 * Invariant: until a layer is cut, every state that can be reached in as many moves and solved
 * within the limit is a subset of one in the layer. So an uncut run that fails is a proof. */

#pragma once

#include "solver/flood/ht-graph.h"
#include "solver/ht-budget.h"

typedef struct
{
  guint limit;          /* moves, without the finishing ones */
  guint width;          /* states of one depth; beyond that, the least promising are cut */
  guint capacity;       /* states that fit in memory at once; at least twice the width */
  gboolean stop_at_cut; /* only a proof is wanted */
} HtSearchPlan;

typedef struct
{
  gboolean whole;   /* nothing was cut: the moves are the fewest, or else the limit cannot be met */
  GByteArray *path; /* without the finishing moves; NULL if none was found. The caller owns it */
  guint root_bound; /* moves that any solution needs, or 0 if the run did not get that far */
} HtSearchResult;

/* @root is a closed state that is not yet solved. */
typedef HtSearchResult (*HtSearchFunc) (const HtGraph *graph,
                                        const guint64 *root,
                                        const HtSearchPlan *plan,
                                        HtBudget *budget);

HtSearchResult ht_search_portable (const HtGraph *graph,
                                   const guint64 *root,
                                   const HtSearchPlan *plan,
                                   HtBudget *budget);
HtSearchResult ht_search_avx2 (const HtGraph *graph,
                               const guint64 *root,
                               const HtSearchPlan *plan,
                               HtBudget *budget);
