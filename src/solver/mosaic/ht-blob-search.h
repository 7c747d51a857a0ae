/* A search that never changes the board. A BLOB is a connected set of regions that some number of
 * moves, its cost, can give one color.
 *
 * - A region is a blob, at no cost.
 * - To recolor a blob costs a move, and adds its neighbors of the new color.
 * - Two blobs of one color that touch or overlap JOIN, and their costs add. The dearer is the
 *   TRUNK, and the other a SIDE.
 *
 * So a blob is never worse than a part of it, and only the largest of each cost are kept. */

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
  guint width;        /* the most blobs of one cost, in one place; 0 for all */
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
