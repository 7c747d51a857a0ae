/* Surveys a layer for dominance, and puts its states in order.
 *
 * A COLUMN is a region that some states have and some lack. The rarest is column 0. */

#pragma once

#include "solver/flood/ht-graph.h"
#include "solver/flood/ht-layer.h"
#include "solver/ht-lanes.h"
#include "solver/ht-worker-pool.h"

#define ht_columns_init HT_ISA (ht_columns_init)
#define ht_columns_clear HT_ISA (ht_columns_clear)
#define ht_columns_sort HT_ISA (ht_columns_sort)

typedef struct
{
  const HtLayer *layer;
  guint first_word; /* the words of a set that hold columns */
  guint end_word;

  guint length;
  guint16 *regions;   /* of each column */
  guint8 *percents;   /* about how many states in a hundred have each column */
  guint16 *by_region; /* G_MAXUINT16 for a region that is no column */
} HtColumns;

/* Returns FALSE if the budget ran out. Clear it either way. */
gboolean ht_columns_init (HtColumns *self, const HtLayer *layer, HtWorkerPool *pool);
void ht_columns_clear (HtColumns *self);

/* Lists the indexes of the states, with similar ones together and each before its proper subsets.
 * The caller owns the result, which is NULL if the budget ran out. */
guint *ht_columns_sort (const HtColumns *self, HtWorkerPool *pool);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HtColumns, ht_columns_clear)
