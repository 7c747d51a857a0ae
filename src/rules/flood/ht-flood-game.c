#include "rules/flood/ht-flood-game.h"

#include "rules/colors/ht-flood.h"

HtFloodGame *
ht_flood_game_new (HtBoard *board)
{
  HtFloodGame *self = g_new0 (HtFloodGame, 1);

  self->board = board;
  self->moves = g_byte_array_new ();
  return self;
}

HtFloodGame *
ht_flood_game_copy (const HtFloodGame *self)
{
  HtFloodGame *copy = ht_flood_game_new (ht_board_copy (self->board));

  copy->limit = self->limit;
  copy->played = self->played;
  g_byte_array_append (copy->moves, self->moves->data, self->moves->len);
  return copy;
}

void
ht_flood_game_free (HtFloodGame *self)
{
  ht_board_free (self->board);
  g_byte_array_unref (self->moves);
  g_free (self);
}

void
ht_flood_game_push (HtFloodGame *self, guint8 color)
{
  g_byte_array_set_size (self->moves, self->played++);
  g_byte_array_append (self->moves, &color, 1);
}

HtBoard *
ht_flood_game_dup_position (const HtFloodGame *self, guint n_moves)
{
  return ht_flood_replay (self->board, self->moves->data, MIN (n_moves, self->moves->len));
}
