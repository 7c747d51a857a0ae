#include "rules/duel/ht-duel.h"

gboolean
ht_duel_can_use (const HtBoard *board)
{
  return !board->anywhere && board->n_colors >= 3
         && board->cells[ht_board_locate (board, HT_START_BOTTOM_LEFT)]
                != board->cells[ht_board_locate (board, HT_START_TOP_RIGHT)];
}

static guint
list_cells (const HtDuel *self, guint side, guint *cells)
{
  guint n = 0;

  for (guint cell = 0; cell < ht_board_get_size (self->board); cell++)
    if (self->owners[cell] == side)
      cells[n++] = cell;
  return n;
}

static void
flood (HtDuel *self, guint side, guint color)
{
  g_autofree guint *queue = g_new (guint, ht_board_get_size (self->board));
  guint n = list_cells (self, side, queue);

  for (guint head = 0; head < n; head++)
    {
      guint neighbors[HT_MAX_SIDES];

      self->board->cells[queue[head]] = color;
      for (guint i = ht_board_get_neighbors (self->board, queue[head], neighbors); i-- > 0;)
        if (self->owners[neighbors[i]] == HT_NOBODY && self->board->cells[neighbors[i]] == color)
          {
            self->owners[neighbors[i]] = side;
            queue[n++] = neighbors[i];
          }
    }
  self->counts[side] = n;
}

guint16 *
ht_duel_measure_steps (const HtDuel *self, guint side)
{
  guint size = ht_board_get_size (self->board);
  g_autofree guint *queue = g_new (guint, size);
  guint16 *steps = g_new0 (guint16, size);
  guint n = list_cells (self, side, queue);

  for (guint cell = 0; cell < size; cell++)
    steps[cell] = self->owners[cell] == side ? 0 : HT_UNREACHABLE;
  for (guint head = 0; head < n; head++)
    {
      guint neighbors[HT_MAX_SIDES];

      for (guint i = ht_board_get_neighbors (self->board, queue[head], neighbors); i-- > 0;)
        if (self->owners[neighbors[i]] == HT_NOBODY && steps[neighbors[i]] == HT_UNREACHABLE)
          {
            steps[neighbors[i]] = steps[queue[head]] + 1;
            queue[n++] = neighbors[i];
          }
    }
  return steps;
}

static void
end_if_settled (HtDuel *self)
{
  g_autofree guint16 *first = ht_duel_measure_steps (self, 0);
  g_autofree guint16 *second = ht_duel_measure_steps (self, 1);

  for (guint cell = 0; cell < ht_board_get_size (self->board); cell++)
    if (first[cell] != HT_UNREACHABLE && second[cell] != HT_UNREACHABLE)
      return;

  self->over = TRUE;
  for (guint cell = 0; cell < ht_board_get_size (self->board); cell++)
    if (self->owners[cell] == HT_NOBODY && ht_board_has_cell (self->board, cell))
      {
        guint side = first[cell] == HT_UNREACHABLE;

        self->owners[cell] = side;
        self->counts[side]++;
        self->board->cells[cell] = ht_duel_get_color (self, side);
      }
}

HtDuel *
ht_duel_new (const HtBoard *board)
{
  HtDuel *self;

  g_return_val_if_fail (ht_duel_can_use (board), NULL);

  self = g_malloc0 (sizeof (HtDuel) + ht_board_get_size (board));
  self->board = ht_board_copy (board);
  memset (self->owners, HT_NOBODY, ht_board_get_size (board));
  for (guint side = 0; side < 2; side++)
    {
      self->origins[side] =
          ht_board_locate (board, side == 0 ? HT_START_BOTTOM_LEFT : HT_START_TOP_RIGHT);
      self->owners[self->origins[side]] = side;
      flood (self, side, ht_duel_get_color (self, side));
    }
  end_if_settled (self);
  return self;
}

HtDuel *
ht_duel_copy (const HtDuel *self)
{
  HtDuel *copy = g_memdup2 (self, sizeof (HtDuel) + ht_board_get_size (self->board));

  copy->board = ht_board_copy (self->board);
  return copy;
}

void
ht_duel_free (HtDuel *self)
{
  ht_board_free (self->board);
  g_free (self);
}

guint64
ht_duel_find_moves (const HtDuel *self)
{
  const guint64 one = 1;
  guint64 allowed = ((one << self->board->n_colors) - 1) & ~(one << ht_duel_get_color (self, 0))
                    & ~(one << ht_duel_get_color (self, 1));
  guint64 touched = 0;

  for (guint cell = 0; cell < ht_board_get_size (self->board); cell++)
    {
      guint neighbors[HT_MAX_SIDES];
      guint n = self->owners[cell] == self->turn
                    ? ht_board_get_neighbors (self->board, cell, neighbors)
                    : 0;

      while (n-- > 0)
        touched |= one << self->board->cells[neighbors[n]];
    }
  if (self->over)
    return 0;
  return (allowed & touched) != 0 ? allowed & touched : allowed;
}

HtBan
ht_duel_find_ban (const HtDuel *self, guint color)
{
  if (color == ht_duel_get_color (self, self->turn))
    return HT_BAN_OWN;
  if (color == ht_duel_get_color (self, 1 - self->turn))
    return HT_BAN_THEIRS;
  return color < self->board->n_colors && (ht_duel_find_moves (self) >> color & 1) != 0
             ? HT_BAN_NONE
             : HT_BAN_NO_GAIN;
}

guint
ht_duel_play (HtDuel *self, guint color)
{
  guint before = self->counts[self->turn];
  guint gain;

  flood (self, self->turn, color);
  gain = self->counts[self->turn] - before;
  self->turn = 1 - self->turn;
  end_if_settled (self);
  return gain;
}

gboolean
ht_duel_can_gain (const HtDuel *self)
{
  g_autoptr (HtDuel) next = ht_duel_copy (self);

  return !self->over && ht_duel_play (next, __builtin_ctzll (ht_duel_find_moves (self))) > 0;
}

HtDuel *
ht_duel_replay (const HtBoard *board, const guint8 *moves, guint n_moves)
{
  g_autoptr (HtDuel) self = ht_duel_new (board);

  for (guint i = 0; i < n_moves; i++)
    {
      if (ht_duel_find_ban (self, moves[i]) != HT_BAN_NONE)
        return NULL;
      ht_duel_play (self, moves[i]);
    }
  return g_steal_pointer (&self);
}

HtBoard *
ht_duel_dup_flood (const HtDuel *self, guint side)
{
  HtBoard *board = ht_board_copy (self->board);

  board->start = self->origins[side];
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    if (self->owners[cell] == 1 - side)
      board->cells[cell] = HT_HOLE;
  return board;
}
