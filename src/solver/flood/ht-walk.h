/* One line of play through a graph, move by move: the plain counterpart of the vector code.
 *
 * Invariant: after each call, the state is closed and `moves` holds the finishing moves too. */

#pragma once

#include "solver/flood/ht-graph.h"

typedef struct
{
  const HtGraph *graph;
  GByteArray *moves;
  guint64 *touched;
  guint untouched[HT_BOARD_MAX_COLORS];
  /* Touched regions that are not yet flooded: a linked stack for each color, ending in region 0. */
  guint top[HT_BOARD_MAX_COLORS];
  guint *below;
  guint weight[HT_BOARD_MAX_COLORS]; /* of each stack; farther regions weigh more */
} HtWalk;

/* The caller owns the result. */
HtWalk *ht_walk_new (const HtGraph *graph);
void ht_walk_free (HtWalk *self);

/* Does nothing if @color would gain nothing. */
void ht_walk_play (HtWalk *self, guint color);

/* Plays to the end, always taking the heaviest color. Poor, but done in a millisecond. */
void ht_walk_finish_greedily (HtWalk *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtWalk, ht_walk_free)
