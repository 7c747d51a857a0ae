#include "formats/ht-thread.h"

static guint
count_moves (const HtPuzzle *puzzle)
{
  return puzzle->line != NULL ? puzzle->line->played : 0;
}

/* Whether neither is the other with more moves. */
static gboolean
have_parted (const HtPuzzle *a, const HtPuzzle *b)
{
  for (guint i = 0; i < MIN (count_moves (a), count_moves (b)); i++)
    if (!ht_move_equal (ht_move_log_get (a->line, i), ht_move_log_get (b->line, i)))
      return TRUE;
  return !ht_board_equal (a->game->board, b->game->board);
}

gboolean
ht_thread_is_shared (const HtPuzzle *a, const HtPuzzle *b)
{
  if (!g_str_equal (a->game_name, b->game_name) || a->series.id != b->series.id)
    return FALSE;
  if (a->game == NULL)
    return a->seed == b->seed && a->setup.mode == b->setup.mode && a->setup.size == b->setup.size
           && a->setup.n_colors == b->setup.n_colors;
  return a->series.id != 0 || ht_board_equal (a->game->board, b->game->board);
}

gboolean
ht_thread_is_newer (HtPost post, HtPost other)
{
  const HtPuzzle *a = post.puzzle, *b = other.puzzle;

  if (a->game == NULL)
    return FALSE;
  if (a->series.round != b->series.round)
    return a->series.round > b->series.round;
  if (ht_puzzle_is_for_par (a))
    return post.depth != other.depth ? post.depth < other.depth : a->to_beat > 0 && b->to_beat == 0;
  if (post.depth != other.depth && (count_moves (a) == count_moves (b) || have_parted (a, b)))
    return post.depth < other.depth;
  return count_moves (a) > count_moves (b);
}

gboolean
ht_thread_has_rival (HtPost newest, HtPost other)
{
  const HtPuzzle *a = newest.puzzle, *b = other.puzzle;

  if (a->game == NULL || a->series.round != b->series.round)
    return FALSE;
  if (ht_puzzle_is_for_par (a))
    return newest.depth == other.depth && b->to_beat > 0
           && (a->to_beat != b->to_beat || have_parted (a, b));
  return have_parted (a, b);
}
