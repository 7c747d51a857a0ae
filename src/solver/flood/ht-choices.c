#include "solver/flood/ht-choices.h"

#include "rules/colors/ht-flood.h"

HtChoices *
ht_choices_solve (const HtBoard *position, const HtSolution *solution, const HtSolverLimits *limits)
{
  HtChoices *self = g_new0 (HtChoices, 1);
  const GByteArray *known = solution->moves;

  self->best = 1U << known->data[0];
  self->lines[known->data[0]] = g_byte_array_append (g_byte_array_new (), known->data, known->len);
  self->proven = ht_solution_is_proven (solution);
  if (!self->proven)
    return self;

  for (guint color = 0; color < position->n_colors; color++)
    {
      const guint8 move = color;
      g_autoptr (HtBoard) after = NULL;
      g_autoptr (HtSolution) rest = NULL;

      if (self->lines[color] != NULL || !ht_flood_is_move (position, color))
        continue;

      after = ht_flood_replay (position, &move, 1);
      rest = ht_flood_count_gain (position, color) > 0 ? ht_solve (after, limits)
                                                       : ht_solution_copy (solution);
      if (rest->moves->len < known->len)
        self->best |= 1U << color;
      else if (rest->lower_bound >= known->len)
        self->worse |= 1U << color;
      self->lines[color] = g_byte_array_prepend (g_byte_array_ref (rest->moves), &move, 1);
    }
  return self;
}

void
ht_choices_free (HtChoices *self)
{
  for (guint color = 0; color < HT_PALETTE_SIZE; color++)
    g_clear_pointer (&self->lines[color], g_byte_array_unref);
  g_free (self);
}
