#include "rules/duel/ht-link-game.h"

#include "rules/ht-title.h"

const char *
ht_friend_name_intern (const char *text)
{
  g_autofree char *name = ht_title_clean (text);

  if (g_utf8_strlen (name, -1) > HT_FRIEND_NAME_MAX)
    *g_utf8_offset_to_pointer (name, HT_FRIEND_NAME_MAX) = '\0';
  return *name != '\0' ? g_intern_string (g_strchomp (name)) : NULL;
}

static gboolean
is_series (const HtSeries *series)
{
  return series->id != 0 && series->round <= HT_MAX_ROUND
         && (guint64) series->wins[0] + series->wins[1] <= series->round;
}

HtLinkGame *
ht_link_game_new (const HtBoard *board, HtMatch match, HtExchange exchange, const HtMoveLog *log)
{
  g_autoptr (HtMoveLog) line = ht_move_log_new ();
  g_autoptr (GByteArray) colors = NULL;
  HtLinkGame game = { NULL, { HT_OPPONENT_LINK, match.side, match.name }, exchange };

  for (guint i = 0; log != NULL && i < log->played; i++)
    ht_move_log_push (line, ht_move_log_get (log, i));
  colors = ht_move_log_dup_colors (line);
  if (ht_duel_can_use (board) && match.side <= 1 && is_series (&exchange.series))
    game.position = ht_duel_replay (board, colors->data, colors->len);
  if (game.position == NULL)
    return NULL;

  game.board = ht_board_copy (board);
  game.log = g_steal_pointer (&line);
  game.exchange.helped &= 3;
  game.exchange.unsent = exchange.unsent && colors->len > 0 && game.position->turn != match.side;
  return g_memdup2 (&game, sizeof game);
}

HtLinkGame *
ht_link_game_copy (const HtLinkGame *self)
{
  const HtLinkGame copy = { ht_board_copy (self->board), self->match, self->exchange,
                            ht_move_log_copy (self->log), ht_duel_copy (self->position) };

  return g_memdup2 (&copy, sizeof copy);
}

void
ht_link_game_free (HtLinkGame *self)
{
  ht_board_free (self->board);
  ht_move_log_free (self->log);
  ht_duel_free (self->position);
  g_free (self);
}

HtLinkPhase
ht_link_game_get_phase (const HtLinkGame *self)
{
  if (self->exchange.unsent)
    return HT_LINK_TO_COPY;
  if (self->position->over)
    return HT_LINK_OVER;
  return self->position->turn == self->match.side ? HT_LINK_TO_MOVE : HT_LINK_WAITING;
}

char *
ht_link_game_dup_attempt (const HtLinkGame *self)
{
  return g_strdup_printf ("link-%" G_GINT64_MODIFIER "x-%u", self->exchange.series.id,
                          self->exchange.series.round);
}

HtSeries
ht_link_game_get_next_series (const HtLinkGame *self)
{
  const HtSeries *series = &self->exchange.series;
  int lead = ht_duel_get_lead (self->position, 0);

  return (HtSeries){ series->id,
                     series->round + 1,
                     { series->wins[1] + (lead < 0), series->wins[0] + (lead > 0) } };
}

guint
ht_link_game_count_shared (const HtLinkGame *a, const HtLinkGame *b)
{
  guint n = 0;

  while (n < MIN (a->log->played, b->log->played)
         && ht_move_equal (ht_move_log_get (a->log, n), ht_move_log_get (b->log, n)))
    n++;
  return n;
}

static HtNews
compare_moves (const HtLinkGame *known, const HtLinkGame *link)
{
  guint have = known->log->played, got = link->log->played;
  gboolean is_players = link->position->turn != known->match.side;

  if (ht_link_game_count_shared (known, link) < MIN (have, got))
    return HT_NEWS_FORK;
  if (got > have)
    return got == have + 1 && !is_players ? HT_NEWS_NEXT_MOVE : HT_NEWS_MANY_MOVES;
  if (is_players)
    return got == have ? HT_NEWS_OWN : HT_NEWS_OLDER;
  /* The friend's latest stays that while the player answers it. */
  return got + 1 >= have ? HT_NEWS_REPEATED : HT_NEWS_OLDER;
}

HtNews
ht_link_game_compare (const HtLinkGame *known, const HtLinkGame *link)
{
  if (known == NULL)
    return HT_NEWS_NEW_GAME;
  if (link->exchange.series.round < known->exchange.series.round)
    return HT_NEWS_EARLIER_ROUND;
  if (link->exchange.series.round > known->exchange.series.round)
    return ht_link_game_get_phase (known) == HT_LINK_OVER ? HT_NEWS_REMATCH : HT_NEWS_EARLY_REMATCH;
  return ht_board_equal (known->board, link->board) ? compare_moves (known, link)
                                                    : HT_NEWS_OTHER_BOARD;
}

void
ht_link_game_inherit (HtLinkGame *self, const HtLinkGame *known)
{
  guint rounds = self->exchange.series.round - known->exchange.series.round;

  self->match = known->match;
  self->match.side ^= rounds % 2;
  self->exchange.unsent = self->exchange.unsent && self->position->turn != self->match.side;
  if (rounds == 0)
    self->exchange.helped |= known->exchange.helped;
}
