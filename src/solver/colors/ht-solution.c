#include "solver/colors/ht-solution.h"

HtSolution *
ht_solution_new (const guint8 *moves, guint n_moves, guint lower_bound)
{
  HtSolution *self = g_new0 (HtSolution, 1);

  self->moves = g_byte_array_append (g_byte_array_new (), moves, n_moves);
  self->lower_bound = lower_bound;
  return self;
}

HtSolution *
ht_solution_new_with_cells (const HtMove *moves, guint n_moves, guint lower_bound)
{
  HtSolution *self = ht_solution_new (NULL, 0, lower_bound);

  self->cells = g_array_new (FALSE, FALSE, sizeof (guint16));
  for (guint i = 0; i < n_moves; i++)
    {
      g_byte_array_append (self->moves, &moves[i].color, 1);
      g_array_append_vals (self->cells, &moves[i].cell, 1);
    }
  return self;
}

static void
copy_moves (HtSolution *self, const HtSolution *other)
{
  g_byte_array_set_size (self->moves, 0);
  g_byte_array_append (self->moves, other->moves->data, other->moves->len);
  g_clear_pointer (&self->cells, g_array_unref);
  self->cells = other->cells != NULL ? g_array_copy (other->cells) : NULL;
}

HtSolution *
ht_solution_copy (const HtSolution *self)
{
  HtSolution *copy = ht_solution_new (NULL, 0, self->lower_bound);

  copy_moves (copy, self);
  return copy;
}

void
ht_solution_free (HtSolution *self)
{
  g_byte_array_unref (self->moves);
  g_clear_pointer (&self->cells, g_array_unref);
  g_free (self);
}

HtMove
ht_solution_get_move (const HtSolution *self, guint index)
{
  return (HtMove){ self->cells != NULL ? g_array_index (self->cells, guint16, index) : 0,
                   self->moves->data[index] };
}

HtMoveLog *
ht_solution_dup_log (const HtSolution *self)
{
  HtMoveLog *log = ht_move_log_new ();

  for (guint i = 0; i < self->moves->len; i++)
    ht_move_log_push (log, ht_solution_get_move (self, i));
  return log;
}

void
ht_solution_drop_first (HtSolution *self)
{
  g_byte_array_remove_index (self->moves, 0);
  if (self->cells != NULL)
    g_array_remove_index (self->cells, 0);
  self->lower_bound = MAX (self->lower_bound, 1) - 1;
}

void
ht_solution_prepend (HtSolution *self, HtMove move)
{
  g_byte_array_prepend (self->moves, &move.color, 1);
  if (self->cells != NULL)
    g_array_prepend_val (self->cells, move.cell);
}

gboolean
ht_solution_merge (HtSolution *self, const HtSolution *other)
{
  gboolean shorter = other->moves->len < self->moves->len;
  gboolean tighter = other->lower_bound > self->lower_bound;

  if (shorter)
    copy_moves (self, other);
  if (tighter)
    self->lower_bound = other->lower_bound;
  return shorter || tighter;
}
