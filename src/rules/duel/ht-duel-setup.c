#include "rules/duel/ht-duel-setup.h"

#include "rules/duel/ht-duel.h"

#define N_COLORS 6

/* A half turn takes hexagons to hexagons only in an even number of rows. */
static const struct
{
  const char *nick;
  HtBoardShape shape;
} arenas[HT_N_ARENAS] = {
  { "classic", { 8, 7, N_COLORS } },
  { "large", { 12, 10, N_COLORS } },
  { "huge", { 16, 14, N_COLORS } },
  { "hex", { 10, 10, N_COLORS, .topology = HT_TOPOLOGY_HEX } },
};

const char *
ht_opponent_get_nick (HtOpponent opponent)
{
  static const char *const nicks[HT_N_OPPONENTS] = { "person", "drowsy",   "steady",
                                                     "sharp",  "flawless", "link" };

  return nicks[opponent];
}

const char *
ht_arena_get_nick (HtArena arena)
{
  return arenas[arena].nick;
}

const HtBoardShape *
ht_arena_get_shape (HtArena arena)
{
  return &arenas[arena].shape;
}

gboolean
ht_arena_find (const HtBoard *board, HtArena *arena)
{
  for (*arena = 0; *arena < HT_N_ARENAS; (*arena)++)
    if (board->width == arenas[*arena].shape.width && board->height == arenas[*arena].shape.height
        && board->topology == arenas[*arena].shape.topology)
      return TRUE;
  return FALSE;
}

/* Cells that have no color yet are holes. Returns FALSE if the neighbors leave no color. */
static gboolean
paint_cell (HtBoard *board, guint cell, HtRandom *random)
{
  guint neighbors[HT_MAX_SIDES];
  guint taken = 0, color;

  g_assert (board->width > 0);
  for (guint i = ht_board_get_neighbors (board, cell, neighbors); i-- > 0;)
    taken |= 1U << board->cells[neighbors[i]];
  if (taken == (1U << N_COLORS) - 1)
    return FALSE;
  do
    color = ht_random_below (random, N_COLORS);
  while ((taken >> color & 1) != 0);
  board->cells[cell] = color;
  return TRUE;
}

static gboolean
opens_with_a_choice (const HtBoard *board)
{
  g_autoptr (HtDuel) position = ht_duel_new (board);
  guint64 moves = ht_duel_find_moves (position);

  return (moves & (moves - 1)) != 0 && ht_duel_can_gain (position);
}

HtBoard *
ht_arena_new_board (HtArena arena, HtRandom *random)
{
  const HtBoardShape *shape = &arenas[arena].shape;
  HtBoard *board = ht_board_new (shape->width, shape->height, N_COLORS);
  guint size = ht_board_get_size (board);
  gboolean mirrored = arena != HT_ARENA_CLASSIC;
  gboolean painted;

  board->topology = shape->topology;
  do
    {
      memset (board->cells, HT_HOLE, size);
      painted = TRUE;
      for (guint cell = 0; cell < (mirrored ? size / 2 : size) && painted; cell++)
        {
          painted = paint_cell (board, cell, random);
          if (mirrored)
            board->cells[size - 1 - cell] = board->cells[cell] ^ 1;
        }
    }
  while (!painted || !ht_duel_can_use (board) || !opens_with_a_choice (board));
  return board;
}
