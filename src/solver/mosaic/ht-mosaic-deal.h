/* Deals Mosaics: draws patterns until one is as hard as asked.
 *
 * A seed gives the same pattern everywhere and for good, since only exact lengths decide. The
 * caller owns the boards. */

#pragma once

#include "rules/colors/ht-coloring.h"

/* The values are stored. */
typedef enum
{
  HT_MOSAIC_GENTLE,
  HT_MOSAIC_TRICKY,
  HT_MOSAIC_FIENDISH,
} HtMosaicDifficulty;

#define HT_N_MOSAIC_DIFFICULTIES (HT_MOSAIC_FIENDISH + 1)

/* Each asks for what is above it too. */
typedef enum
{
  HT_TWIST_NONE,
  HT_TWIST_NOT_OBVIOUS, /* the obvious play misses par */
  HT_TWIST_TWO_PLACES,  /* so does any play on one cell */
} HtTwist;

typedef struct
{
  guint min_par, max_par;
  HtTwist twist;
} HtMosaicGoal;

gboolean ht_mosaic_meets_goal (const HtBoard *board, const HtMosaicGoal *goal);

HtBoard *ht_mosaic_deal (HtTopology topology, HtMosaicDifficulty difficulty, guint64 seed);
