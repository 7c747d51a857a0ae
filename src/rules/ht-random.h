/* The one source of randomness in the games: SplitMix64.
 *
 * Its output is part of the product, because a seed or a date must give the same board in every
 * release. Test vectors pin it. */

#pragma once

#include <glib.h>

/* Initialize with the seed: HtRandom random = { seed }; */
typedef struct
{
  guint64 state;
} HtRandom;

guint64 ht_random_next (HtRandom *self);

/* A number from 0 to bound - 1. */
guint ht_random_below (HtRandom *self, guint bound);

/* A seed that differs on each call. */
guint64 ht_random_fresh_seed (void);

/* Makes the fresh seeds follow from @seed, so that a whole run can be played again. */
void ht_random_fix_fresh_seeds (guint64 seed);
