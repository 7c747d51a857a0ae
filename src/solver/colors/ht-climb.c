#include "solver/colors/ht-climb.h"

#include <math.h>

HtBoard *
ht_climb (const HtClimb *self, const HtBoard *model, gconstpointer goal, HtRandom *random)
{
  g_autoptr (HtBoard) board = ht_board_copy (model);
  double distance = INFINITY;

  for (guint n = 0, idle = self->patience;
       n < self->max_tries && distance > 0 && (self->budget == NULL || !self->budget->spent);
       n++, idle++)
    {
      g_autoptr (HtBoard) next = ht_board_copy (board);
      double next_distance;

      if (idle >= self->patience)
        {
          self->begin (next, goal, random);
          distance = INFINITY;
        }
      else
        {
          self->mutate (next, goal, random);
        }

      next_distance = self->judge (next, goal);
      idle = next_distance < distance ? 0 : idle;
      if (next_distance <= distance)
        {
          distance = next_distance;
          memcpy (board->cells, next->cells, ht_board_get_size (board));
        }
    }
  return distance == 0 ? g_steal_pointer (&board) : NULL;
}
