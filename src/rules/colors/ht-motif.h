/* One layer of an ornament: a simple shape with rings inside it, repeated by a symmetry. */

#pragma once

#include "rules/colors/ht-symmetry.h"
#include "rules/ht-random.h"

#define HT_MOTIF_MAX_EDGES 12

/* What becomes of copies that overlap. */
typedef enum
{
  HT_OVERLAP_FUSE,  /* they are one shape */
  HT_OVERLAP_PRESS, /* they meet halfway, like bubbles */
  HT_OVERLAP_CROSS, /* what they share is a part of its own */
  HT_OVERLAP_WEAVE, /* each lies on the next */
} HtOverlap;

typedef struct
{
  HtTopology topology;
  HtSymmetry symmetry;
  HtOverlap overlap;
  guint n_edges;
  HtPoint normals[HT_MOTIF_MAX_EDGES];
  int limits[HT_MOTIF_MAX_EDGES]; /* of a point's product with each normal */
  int ring_width;                 /* in rows */
  int n_rings;                    /* the last one fills the shape, unless that is hollow */
  gboolean hollow;
  HtPoint period;   /* it comes again so far across and down, or not where that is 0 */
  gboolean shifted; /* by half the period */
} HtMotif;

typedef enum
{
  HT_MOTIF_ANY,
  HT_MOTIF_HEART,  /* in the middle */
  HT_MOTIF_PETALS, /* along the rim, and within it */
  HT_MOTIF_BLOCKS, /* of a quilt; only on squares */
  HT_MOTIF_FRIEZE, /* in a row from side to side */
} HtMotifRole;

/* @reach is the number of rows from the middle to the rim. Blocks and friezes have their @period in
 * cells. */
HtMotif ht_motif_choose (HtTopology topology,
                         HtSymmetry symmetry,
                         HtMotifRole role,
                         guint reach,
                         guint period,
                         HtRandom *random);

/* A number that the points of one part share, or 0 where the motif covers nothing. */
guint ht_motif_find_part (const HtMotif *self, HtPoint point);
