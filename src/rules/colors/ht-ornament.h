/* The pieces of a pattern, before they have colors: motifs stacked on one another.
 *
 * What a seed gives is part of the product, here and in ht-motif, ht-emblem and ht-coloring. */

#pragma once

#include "rules/colors/ht-symmetry.h"
#include "rules/ht-board.h"
#include "rules/ht-random.h"

#define HT_ORNAMENT_MAX_PIECES 96

typedef enum
{
  HT_FRAME_PLAIN,     /* a square, or else a hexagon */
  HT_FRAME_SCALLOPED, /* petals make the rim */
  HT_FRAME_PIERCED,   /* with windows */
  HT_FRAME_CLOTH,     /* an oblong, with rows of motifs */
} HtFrame;

typedef struct
{
  HtTopology topology;
  HtFrame frame;
  guint reach; /* in rows, from the middle to the rim; 4 to 9 */
  guint min_pieces, max_pieces;
} HtOrnamentPlan;

typedef struct
{
  HtBoard *pieces; /* each has a number of its own in place of a color */
  HtSymmetry symmetry;
} HtOrnament;

/* Returns NULL if this try missed the plan. The caller owns the result. */
HtOrnament *ht_ornament_try (const HtOrnamentPlan *plan, HtRandom *random);
void ht_ornament_free (HtOrnament *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtOrnament, ht_ornament_free)
