/* A solution as a tree. A leaf is a region. Any other step gives a color to all that its children
 * have flooded, which is connected and of one color. So are the steps without a parent.
 *
 * Each branch is planned as if it had the board to itself, so branches may be in each other's way.
 * ht_plan_play() rearranges them, which never takes more moves. */

#pragma once

#include "solver/mosaic/ht-region-graph.h"

#define HT_NO_STEP G_MAXUINT

typedef struct
{
  guint parent;
  guint8 color;
  gboolean is_leaf;
  guint8 region; /* of a leaf */
} HtPlanStep;

/* Turns @plan, of HtPlanStep, into an array of HtMove, which the caller owns. */
GArray *ht_plan_play (const GArray *plan, const HtRegionGraph *graph);
