#include "rules/colors/ht-flood.h"

#define NO_CELL G_MAXUINT

/* A flood in progress. The cells that touch it wait in one linked stack for each color, so that a
 * move costs only the cells that it gains. */
typedef struct
{
  const HtBoard *board;
  guint color;
  guint n_seen;
  guint n_flooded;
  guint n_played;
  guint top[HT_BOARD_MAX_COLORS];
  struct
  {
    guint below;
    gboolean seen;
    guint taken; /* by which move, counting the first area as 1; or 0 */
  } cells[];
} Flood;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Flood, g_free)

static void
flood_push (Flood *flood, guint cell)
{
  guint color = flood->board->cells[cell];

  if (flood->cells[cell].seen)
    return;
  flood->cells[cell].seen = TRUE;
  flood->n_seen++;
  flood->cells[cell].below = flood->top[color];
  flood->top[color] = cell;
}

static void
flood_play (Flood *flood, guint color)
{
  flood->color = color;
  flood->n_played++;
  while (flood->top[color] != NO_CELL)
    {
      guint cell = flood->top[color];
      guint neighbors[HT_MAX_SIDES];
      guint n = ht_board_get_neighbors (flood->board, cell, neighbors);

      flood->top[color] = flood->cells[cell].below;
      flood->cells[cell].taken = flood->n_played;
      flood->n_flooded++;
      for (guint i = 0; i < n; i++)
        flood_push (flood, neighbors[i]);
    }
}

static Flood *
flood_new (const HtBoard *board)
{
  Flood *flood = g_malloc0 (sizeof (Flood) + ht_board_get_size (board) * sizeof flood->cells[0]);

  flood->board = board;
  for (guint color = 0; color < HT_BOARD_MAX_COLORS; color++)
    flood->top[color] = NO_CELL;
  flood_push (flood, board->start);
  flood_play (flood, ht_board_get_color (board));
  return flood;
}

/* A board is connected, so nothing is left once nothing touches the flood. */
static gboolean
flood_is_complete (const Flood *flood)
{
  return flood->n_flooded == flood->n_seen;
}

/* Plays until a move is illegal, and returns how many were played. */
static guint
flood_play_legal (Flood *flood, const guint8 *moves, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    {
      if (moves[i] >= flood->board->n_colors || moves[i] == flood->color
          || flood_is_complete (flood))
        return i;
      flood_play (flood, moves[i]);
    }
  return n_moves;
}

gboolean
ht_flood_is_move (const HtBoard *position, guint color)
{
  return color < position->n_colors && color != ht_board_get_color (position)
         && !ht_board_is_uniform (position);
}

HtBoard *
ht_flood_replay (const HtBoard *position, const guint8 *moves, guint n_moves)
{
  g_autoptr (Flood) flood = flood_new (position);
  HtBoard *result = ht_board_copy (position);

  flood_play_legal (flood, moves, n_moves);
  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    if (flood->cells[cell].taken > 0)
      result->cells[cell] = flood->color;
  return result;
}

GArray *
ht_flood_trace_tide (const HtBoard *position, const guint8 *moves, guint n_moves)
{
  g_autoptr (Flood) flood = flood_new (position);
  GArray *tide = g_array_sized_new (FALSE, FALSE, sizeof (guint), ht_board_get_size (position));

  flood_play_legal (flood, moves, n_moves);
  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    g_array_append_vals (tide, &(guint){ flood->cells[cell].taken - 1 }, 1);
  return tide;
}

GArray *
ht_flood_trace_soonest (const HtBoard *position)
{
  g_autofree guint *distances = ht_flood_measure_distances (position);

  for (guint cell = 0; cell < ht_board_get_size (position); cell++)
    if (!ht_board_has_cell (position, cell))
      distances[cell] = HT_NO_TIDE;
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint)), distances,
                              ht_board_get_size (position));
}

guint
ht_flood_count_gain (const HtBoard *position, guint color)
{
  g_autoptr (Flood) flood = flood_new (position);
  guint before = flood->n_flooded;

  flood_play (flood, color);
  return flood->n_flooded - before;
}

guint
ht_flood_count_left (const HtBoard *position)
{
  g_autoptr (Flood) flood = flood_new (position);

  return ht_board_count_cells (position) - flood->n_flooded;
}

/* Each color that is left needs a move, and taking one whole never keeps another from that. */
guint
ht_flood_count_last_moves (const HtBoard *position)
{
  g_autoptr (HtBoard) board = ht_board_copy (position);
  guint n_moves = 0;

  for (guint8 color = 0; color < board->n_colors;)
    {
      guint gain = ht_flood_count_gain (board, color);
      guint all = 0;

      for (guint cell = 0; cell < ht_board_get_size (board); cell++)
        all += board->cells[cell] == color;
      if (gain > 0 && gain == all)
        {
          g_autoptr (HtBoard) before = board;

          board = ht_flood_replay (before, &color, 1);
          n_moves++;
          color = 0;
        }
      else
        {
          color++;
        }
    }
  return ht_board_is_uniform (board) ? n_moves : 0;
}

guint
ht_flood_find_greediest (const HtBoard *position)
{
  guint colors = 0, most = 0;

  for (guint color = 0; color < MIN (position->n_colors, HT_PALETTE_SIZE); color++)
    {
      guint gain = ht_flood_count_gain (position, color);

      if (gain >= most)
        colors = (gain == most ? colors : 0) | 1U << color;
      most = MAX (most, gain);
    }
  return colors;
}

guint *
ht_flood_measure_distances (const HtBoard *position)
{
  g_autoptr (Flood) flood = flood_new (position);
  guint *distances = g_new0 (guint, ht_board_get_size (position));
  g_autofree guint *ring = g_new (guint, ht_board_get_size (position));

  /* All colors are played at once: each only on the cells that touched the flood before. */
  for (guint distance = 1; !flood_is_complete (flood); distance++)
    {
      guint n = 0;

      for (guint color = 0; color < position->n_colors; color++)
        for (; flood->top[color] != NO_CELL;
             flood->top[color] = flood->cells[flood->top[color]].below)
          ring[n++] = flood->top[color];

      for (guint i = 0; i < n; i++)
        {
          guint neighbors[HT_MAX_SIDES];
          guint n_neighbors = ht_board_get_neighbors (position, ring[i], neighbors);

          distances[ring[i]] = distance;
          flood->n_flooded++;
          for (guint j = 0; j < n_neighbors; j++)
            if (!flood->cells[neighbors[j]].seen
                && position->cells[neighbors[j]] == position->cells[ring[i]])
              {
                flood->cells[neighbors[j]].seen = TRUE;
                flood->n_seen++;
                ring[n++] = neighbors[j];
              }
        }
      for (guint i = 0; i < n; i++)
        {
          guint neighbors[HT_MAX_SIDES];

          for (guint j = ht_board_get_neighbors (position, ring[i], neighbors); j-- > 0;)
            flood_push (flood, neighbors[j]);
        }
    }
  return distances;
}

guint
ht_flood_count_legal (const HtBoard *position, const guint8 *moves, guint n_moves)
{
  g_autoptr (Flood) flood = flood_new (position);

  return flood_play_legal (flood, moves, n_moves);
}

gboolean
ht_flood_is_solution (const HtBoard *position, const guint8 *moves, guint n_moves)
{
  g_autoptr (Flood) flood = flood_new (position);

  return flood_play_legal (flood, moves, n_moves) == n_moves && flood_is_complete (flood);
}

HtFill *
ht_fill_new (const HtBoard *position, guint color)
{
  guint size = ht_board_get_size (position);
  g_autoptr (Flood) before = flood_new (position);
  g_autofree guint8 *queued = g_new0 (guint8, size);
  HtFill *self = g_malloc0 (sizeof (HtFill) + size * sizeof (HtFilledCell));

  self->old_color = before->color;
  self->color = color;
  self->cells[self->n_cells++] = (HtFilledCell){ position->start, 0, FALSE };
  queued[position->start] = TRUE;

  /* Breadth first, with the result as its own queue. */
  for (guint head = 0; head < self->n_cells; head++)
    {
      guint neighbors[HT_MAX_SIDES];
      guint n = ht_board_get_neighbors (position, self->cells[head].cell, neighbors);

      for (guint i = 0; i < n; i++)
        {
          guint cell = neighbors[i];
          gboolean gained = before->cells[cell].taken == 0;

          if (queued[cell] || (gained && position->cells[cell] != color))
            continue;
          queued[cell] = TRUE;
          self->n_gained += gained;
          self->cells[self->n_cells++] =
              (HtFilledCell){ cell, self->cells[head].distance + 1, gained };
        }
    }
  return self;
}

HtFill *
ht_fill_copy (const HtFill *self)
{
  return g_memdup2 (self, sizeof (HtFill) + self->n_cells * sizeof (HtFilledCell));
}

void
ht_fill_free (HtFill *self)
{
  g_free (self);
}
