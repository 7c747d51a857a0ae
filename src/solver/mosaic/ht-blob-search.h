/* Builds the largest blobs of each cost in turn, until one is the whole board. The board itself
 * never changes. */

#pragma once

#include "solver/mosaic/ht-needs.h"

typedef struct
{
  const HtRegionGraph *graph;
  const HtNeeds *needs;
  HtBudget *budget;
  gsize memory;
  guint limit;        /* the most moves */
  gboolean one_place; /* no joins */
  guint width;        /* the most blobs of one cost and color; 0 for all */
} HtBlobQuery;

typedef struct
{
  GArray *plan;    /* of HtPlanStep, for the caller to free; NULL if none was found */
  gboolean whole;  /* nothing was left out, so no shorter plan is within the limit */
  gboolean failed; /* the budget or the memory ran out */
} HtBlobAnswer;

/* The graph has two regions or more. Both give the same answer for the same work. */
HtBlobAnswer ht_blob_search_portable (const HtBlobQuery *query);
HtBlobAnswer ht_blob_search_avx2 (const HtBlobQuery *query);
