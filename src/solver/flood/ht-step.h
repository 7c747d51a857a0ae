/* Takes a search from one depth to the next: the entry to the vector code. */

#pragma once

#include "solver/flood/ht-graph.h"
#include "solver/flood/ht-layer.h"
#include "solver/ht-worker-pool.h"

typedef struct
{
  guint allowed;    /* the highest bound that a child may have */
  guint width;      /* beyond so many children, the least promising are cut */
  gsize memory;     /* for the parents and the children, in bytes */
  gboolean rough;   /* a proof is lost already, so cut wherever that is quicker */
  gboolean unrated; /* as in HtBatch */
} HtStepPlan;

/* The bytes that a child needs: it is there a second time while dominance looks at it. */
static inline gsize
ht_step_get_child_size (guint n_words)
{
  return 2 * ht_state_get_size (n_words);
}

/* Replaces the states of @layer with their children that pass the bound and are not dominated, or
 * with just one if that is solved. Returns FALSE if any was cut. If the budget runs out, the layer
 * is of no further use. */
typedef gboolean (*HtStepFunc) (const HtGraph *graph,
                                HtLayer *layer,
                                const HtStepPlan *plan,
                                HtWorkerPool *pool);

gboolean
ht_step_portable (const HtGraph *graph, HtLayer *layer, const HtStepPlan *plan, HtWorkerPool *pool);
gboolean
ht_step_avx2 (const HtGraph *graph, HtLayer *layer, const HtStepPlan *plan, HtWorkerPool *pool);
