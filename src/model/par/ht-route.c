#include "model/par/ht-route.h"

HtParGame *
ht_route_new (const HtParGame *game)
{
  HtParGame *route = ht_par_game_copy (game);

  if (game->limit != HT_NO_LIMIT)
    route->played = MIN (game->played, game->limit);
  g_byte_array_set_size (route->moves, route->played);
  if (route->cells != NULL)
    g_array_set_size (route->cells, route->played);
  return route;
}

HtParGame *
ht_route_new_from_log (const HtBoard *board, const HtMoveLog *log)
{
  g_autoptr (HtParGame) game = ht_par_game_new_from_log (board, log);

  return game != NULL && ht_route_is_finished (game) ? ht_route_new (game) : NULL;
}

/* A color that no cell has can be played too, and gets the first name that is left. */
static void
match_colors (const HtBoard *from, const HtBoard *to, guint8 names[HT_BOARD_MAX_COLORS])
{
  const guint used = ht_board_find_colors (from);
  const guint taken = ht_board_find_colors (to);
  guint spare = 0;

  for (guint cell = 0; cell < ht_board_get_size (from); cell++)
    if (from->cells[cell] != HT_HOLE)
      names[from->cells[cell]] = to->cells[cell];
  for (guint color = 0; color < from->n_colors; color++)
    if ((used & (1U << color)) == 0)
      {
        while ((taken & (1U << spare)) != 0)
          spare++;
        names[color] = spare++;
      }
}

HtParGame *
ht_route_transfer (const HtParGame *route, const HtBoard *board)
{
  g_autofree char *own_key = ht_board_dup_key (route->board);
  g_autofree char *key = ht_board_dup_key (board);
  g_autoptr (HtMoveLog) log = ht_par_game_dup_log (route);
  guint8 names[HT_BOARD_MAX_COLORS] = { 0 };

  if (!g_str_equal (own_key, key))
    return NULL;
  match_colors (route->board, board, names);
  for (guint i = 0; i < log->moves->len; i++)
    g_array_index (log->moves, HtMove, i).color = names[route->moves->data[i]];
  return ht_route_new_from_log (board, log);
}

gboolean
ht_route_is_finished (const HtParGame *route)
{
  g_autoptr (HtBoard) end = ht_par_game_dup_position (route, route->played);

  return ht_board_is_uniform (end);
}

static HtBoard *
play (const HtBoard *position, HtMove move)
{
  g_autoptr (HtParGame) game = ht_par_game_new (ht_board_copy (position));
  g_autoptr (HtMoveLog) log = ht_move_log_new ();

  ht_move_log_push (log, move);
  ht_par_game_set_log (game, log);
  return ht_par_game_dup_position (game, 1);
}

guint
ht_route_count_shared (const HtParGame *a, const HtParGame *b)
{
  g_autoptr (HtBoard) position = ht_board_copy (a->board);
  guint n = 0;

  for (; n < MIN (a->played, b->played); n++)
    {
      g_autoptr (HtBoard) before = position;
      g_autoptr (HtBoard) other = play (before, ht_par_game_get_move (b, n));

      position = play (before, ht_par_game_get_move (a, n));
      if (!ht_board_equal (position, other))
        break;
    }
  return n;
}

gboolean
ht_route_equal (const HtParGame *a, const HtParGame *b)
{
  return a->played == b->played && ht_route_count_shared (a, b) == a->played;
}
