#include "solver/flood/ht-solver.h"

HtSolution *
ht_solution_new (const guint8 *moves, guint n_moves, guint lower_bound)
{
  HtSolution *self = g_new (HtSolution, 1);

  self->moves = g_byte_array_append (g_byte_array_new (), moves, n_moves);
  self->lower_bound = lower_bound;
  return self;
}

HtSolution *
ht_solution_copy (const HtSolution *self)
{
  return ht_solution_new (self->moves->data, self->moves->len, self->lower_bound);
}

void
ht_solution_free (HtSolution *self)
{
  g_byte_array_unref (self->moves);
  g_free (self);
}

gboolean
ht_solution_merge (HtSolution *self, const HtSolution *other)
{
  gboolean shorter = other->moves->len < self->moves->len;
  gboolean tighter = other->lower_bound > self->lower_bound;

  if (shorter)
    {
      g_byte_array_set_size (self->moves, 0);
      g_byte_array_append (self->moves, other->moves->data, other->moves->len);
    }
  if (tighter)
    self->lower_bound = other->lower_bound;
  return shorter || tighter;
}
