#include "rules/ht-move-log.h"

HtMoveLog *
ht_move_log_new (void)
{
  HtMoveLog *self = g_new0 (HtMoveLog, 1);

  self->moves = g_array_new (FALSE, FALSE, sizeof (HtMove));
  return self;
}

HtMoveLog *
ht_move_log_copy (const HtMoveLog *self)
{
  HtMoveLog *copy = g_memdup2 (self, sizeof *self);

  copy->moves = g_array_copy (self->moves);
  return copy;
}

void
ht_move_log_free (HtMoveLog *self)
{
  g_array_unref (self->moves);
  g_free (self);
}

HtMove
ht_move_log_get (const HtMoveLog *self, guint index)
{
  return g_array_index (self->moves, HtMove, index);
}

static gboolean
is_redo (const HtMoveLog *self, HtMove move)
{
  return self->played < self->moves->len
         && ht_move_equal (ht_move_log_get (self, self->played), move);
}

void
ht_move_log_push (HtMoveLog *self, HtMove move)
{
  if (!is_redo (self, move))
    {
      g_array_set_size (self->moves, self->played);
      g_array_append_val (self->moves, move);
    }
  self->played++;
}

GByteArray *
ht_move_log_dup_colors (const HtMoveLog *self)
{
  GByteArray *colors = g_byte_array_set_size (g_byte_array_new (), self->moves->len);

  for (guint i = 0; i < colors->len; i++)
    colors->data[i] = ht_move_log_get (self, i).color;
  return colors;
}
