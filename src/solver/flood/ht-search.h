/* A search through the depths, under a limit on the moves. It serves as proof and as beam.
 *
 * Invariant: while it is whole, every state that can be reached in as many moves and solved within
 * the limit is a subset of one in the layer. So a whole search that fails is a proof. */

#pragma once

#include "solver/flood/ht-step.h"

/* Moves are counted without the finishing ones. The fields are for reading. */
typedef struct
{
  const HtGraph *graph;
  HtWorkerPool *pool;
  HtStepFunc step;

  guint limit;
  HtLayer layer;    /* empty once the search is over */
  GPtrArray *trail; /* for each layer before that one, its links as GBytes */
  gboolean whole;   /* nothing was cut, and the budget has lasted */
  GByteArray *path; /* the solution that ended the search, or NULL */

  guint root_bound;  /* the least that the first step left possible */
  guint64 step_work; /* of the last step */
} HtSearch;

/* @root is a closed state that is not yet solved. The caller owns the result. */
HtSearch *
ht_search_new (const HtGraph *graph, const guint64 *root, guint limit, HtWorkerPool *pool);

/* A search that goes on from the @width most promising states. The caller owns the result. */
HtSearch *ht_search_branch (const HtSearch *self, guint width);

void ht_search_free (HtSearch *self);

/* Goes one move deeper. It keeps at most @width states, and fewer if they would not fit in @memory
 * bytes with all else that it holds. */
void ht_search_advance (HtSearch *self, guint width, gsize memory);

/* Goes one move deeper at less cost: no state gets a rating, or a bound above 1. For small layers.
 */
void ht_search_skim (HtSearch *self);

/* Drops the states that cannot meet the new @limit. */
void ht_search_lower_limit (HtSearch *self, guint limit);

/* The moves that any solution needs. The search must be whole. */
guint ht_search_get_bound (const HtSearch *self);

/* The bytes that it holds between steps. */
gsize ht_search_get_size (const HtSearch *self);

/* Roughly how much work it will take to get to the end without a cut. */
double ht_search_forecast (const HtSearch *self);

static inline gboolean
ht_search_is_over (const HtSearch *self)
{
  return self->layer.length == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtSearch, ht_search_free)
