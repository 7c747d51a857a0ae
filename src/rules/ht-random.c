#include "rules/ht-random.h"

static HtRandom fixed_seeds;
static gboolean seeds_are_fixed;

guint64
ht_random_next (HtRandom *self)
{
  guint64 mixed = self->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  mixed = (mixed ^ (mixed >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  mixed = (mixed ^ (mixed >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return mixed ^ (mixed >> 31);
}

guint
ht_random_below (HtRandom *self, guint bound)
{
  /* With 64 bits and bounds this small, the bias of the remainder is below 2^-50. */
  return ht_random_next (self) % bound;
}

void
ht_random_fix_fresh_seeds (guint64 seed)
{
  fixed_seeds.state = seed;
  seeds_are_fixed = TRUE;
}

guint64
ht_random_fresh_seed (void)
{
  guint64 high = g_random_int ();

  return seeds_are_fixed ? ht_random_next (&fixed_seeds) : high << 32 | g_random_int ();
}
