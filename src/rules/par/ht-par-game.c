#include "rules/par/ht-par-game.h"

#include "rules/mosaic/ht-mosaic.h"

/* Each of them takes a pass over the board to replay. */
#define MAX_MOSAIC_MOVES 1000

HtParGame *
ht_par_game_new (HtBoard *board)
{
  HtParGame *self = g_new0 (HtParGame, 1);

  self->board = board;
  self->moves = g_byte_array_new ();
  return self;
}

HtParGame *
ht_par_game_new_from_log (const HtBoard *board, const HtMoveLog *log)
{
  g_autoptr (HtParGame) game = NULL;

  if (log == NULL)
    return NULL;
  game = ht_par_game_new (ht_board_copy (board));
  ht_par_game_set_log (game, log);
  return ht_par_game_is_legal (game) ? g_steal_pointer (&game) : NULL;
}

HtParGame *
ht_par_game_copy (const HtParGame *self)
{
  HtParGame *copy = ht_par_game_new (ht_board_copy (self->board));

  copy->limit = self->limit;
  copy->played = self->played;
  g_byte_array_append (copy->moves, self->moves->data, self->moves->len);
  copy->cells = self->cells != NULL ? g_array_copy (self->cells) : NULL;
  return copy;
}

void
ht_par_game_free (HtParGame *self)
{
  ht_board_free (self->board);
  g_byte_array_unref (self->moves);
  g_clear_pointer (&self->cells, g_array_unref);
  g_free (self);
}

void
ht_par_game_push (HtParGame *self, guint8 color)
{
  g_byte_array_set_size (self->moves, self->played++);
  g_byte_array_append (self->moves, &color, 1);
}

void
ht_par_game_set_log (HtParGame *self, const HtMoveLog *log)
{
  g_byte_array_unref (self->moves);
  self->moves = ht_move_log_dup_colors (log);
  self->played = log->played;
  if (!self->board->anywhere)
    return;

  g_clear_pointer (&self->cells, g_array_unref);
  self->cells = g_array_new (FALSE, FALSE, sizeof (guint16));
  for (guint i = 0; i < log->moves->len; i++)
    g_array_append_vals (self->cells, &g_array_index (log->moves, HtMove, i).cell, 1);
}

HtMoveLog *
ht_par_game_dup_log (const HtParGame *self)
{
  HtMoveLog *log = ht_move_log_new ();

  for (guint i = 0; i < self->moves->len; i++)
    ht_move_log_push (log, ht_par_game_get_move (self, i));
  log->played = self->played;
  return log;
}

HtMove
ht_par_game_get_move (const HtParGame *self, guint index)
{
  return (HtMove){ self->cells != NULL ? g_array_index (self->cells, guint16, index) : 0,
                   self->moves->data[index] };
}

/* A game with more moves than a file may hold could not be resumed. */
gboolean
ht_move_is_legal (HtMove move, const HtBoard *position, guint n_moves)
{
  return position->anywhere ? n_moves < MAX_MOSAIC_MOVES && ht_mosaic_is_move (position, move)
                            : n_moves < HT_MAX_MOVES && ht_flood_is_move (position, move.color);
}

HtFill *
ht_move_describe (HtMove move, const HtBoard *position)
{
  return position->anywhere ? ht_mosaic_describe (position, move)
                            : ht_fill_new (position, move.color);
}

/* NULL if one of them is no move. */
static HtBoard *
replay_anywhere (const HtParGame *self, guint n_moves)
{
  HtBoard *position = ht_board_copy (self->board);

  for (guint i = 0; i < n_moves && position != NULL; i++)
    {
      g_autoptr (HtBoard) before = position;
      HtMove move = ht_par_game_get_move (self, i);

      position = ht_move_is_legal (move, before, i) ? ht_mosaic_play (before, move) : NULL;
    }
  return position;
}

gboolean
ht_par_game_is_legal (const HtParGame *self)
{
  guint n = self->moves->len;
  g_autoptr (HtBoard) end = self->board->anywhere ? replay_anywhere (self, n) : NULL;

  if (self->board->anywhere)
    return end != NULL;
  return n <= HT_MAX_MOVES && ht_flood_count_legal (self->board, self->moves->data, n) == n;
}

HtBoard *
ht_par_game_dup_position (const HtParGame *self, guint n_moves)
{
  n_moves = MIN (n_moves, self->moves->len);
  return self->board->anywhere ? replay_anywhere (self, n_moves)
                               : ht_flood_replay (self->board, self->moves->data, n_moves);
}
