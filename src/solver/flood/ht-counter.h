/* A counter for each of 256 lanes, stored as one vector for each binary digit. */

#pragma once

#include "solver/ht-lanes.h"

typedef struct
{
  HtLanes bits[64];
  guint n_bits; /* enough for the highest count */
} HtCounter;

/* Adds @a and @b to the digit @sum, and returns what is carried. */
static inline HtLanes
ht_counter_add_two (HtLanes *sum, HtLanes a, HtLanes b)
{
  HtLanes half = *sum ^ a;
  HtLanes carry = (*sum & a) | (half & b);

  *sum = half ^ b;
  return carry;
}

static inline void
ht_counter_carry (HtCounter *self, guint bit, HtLanes carry)
{
  for (; bit < self->n_bits; bit++)
    carry = ht_counter_add_two (&self->bits[bit], carry, HT_NO_LANES);
}

/* Counts, in each lane, how many of the @n @vectors have a zero there. They are added in a tree of
 * 16, so that few carries travel far. */
static inline void
ht_counter_add_zeros (HtCounter *self, const HtLanes *vectors, guint n)
{
  HtLanes low[4] = { self->bits[0], self->bits[1], self->bits[2], self->bits[3] };

  for (guint first = 0; first < n; first += 16)
    {
      HtLanes sums[16];

#pragma GCC unroll 16
      for (guint i = 0; i < 16; i++)
        sums[i] = first + i < n ? ~vectors[first + i] : HT_NO_LANES;
#pragma GCC unroll 4
      for (guint bit = 0; bit < 4; bit++)
#pragma GCC unroll 8
        for (guint i = 0; i < 8U >> bit; i++)
          sums[i] = ht_counter_add_two (&low[bit], sums[2 * i], sums[2 * i + 1]);
      ht_counter_carry (self, 4, sums[0]);
    }
  memcpy (self->bits, low, sizeof low);
}
