#include "config.h"

#include "view/duel/ht-link-text.h"

#include <glib/gi18n.h>

#include "view/board/ht-color.h"
#include "view/duel/ht-duel-text.h"
#include "view/ht-sentence.h"

static const char *
get_friend (const HtLinkGame *game)
{
  return ht_duel_text_player (game->match, 1 - game->match.side);
}

char *
ht_link_text_last_move (const HtLinkGame *game)
{
  g_autofree char *color = NULL;

  if (game->log->played == 0)
    /* Translators: %s is the name of a friend, who makes the first move. */
    return g_strdup_printf (_ ("%s begins"), get_friend (game));
  color = ht_color_dup_word (ht_move_log_get (game->log, game->log->played - 1).color);
  /* Translators: %s is a color. */
  return ht_sentence_printf (_ ("You played %s"), color);
}

char *
ht_link_text_friends_help (const HtLinkGame *game)
{
  if ((game->exchange.helped >> (1 - game->match.side) & 1) == 0)
    return NULL;
  /* Translators: %s is the name of a friend, of any gender. */
  return g_strdup_printf (_ ("%s had hints"), get_friend (game));
}

char *
ht_link_text_answer (const HtLinkGame *game)
{
  g_autofree char *help = ht_link_text_friends_help (game);
  g_autofree char *color = NULL;
  g_autofree char *move = NULL;

  if (game->log->played == 0)
    return NULL;
  color = ht_color_dup_word (ht_move_log_get (game->log, game->log->played - 1).color);
  /* Translators: the name of a friend, of any gender, and a color. */
  move = g_strdup_printf (_ ("%s played %s"), get_friend (game), color);
  return g_strjoin (" · ", move, help, NULL);
}

char *
ht_link_text_subtitle (const HtLinkGame *game, gboolean brief)
{
  guint move = game->log->played + (ht_link_game_get_phase (game) == HT_LINK_TO_MOVE);
  g_autofree char *tally = brief || game->position->over ? NULL : ht_link_text_tally (game);
  /* Translators: a duel whose moves are sent as links, and the number of the move. */
  g_autofree char *text = g_strdup_printf (_ ("By link · move %u"), MAX (move, 1));

  return g_strjoin (" · ", text, tally, NULL);
}

char *
ht_link_text_tally (const HtLinkGame *game)
{
  gboolean over = ht_link_game_get_phase (game) == HT_LINK_OVER;
  HtSeries series = over ? ht_link_game_get_next_series (game) : game->exchange.series;
  guint side = game->match.side ^ over;

  if (series.round == 0)
    return NULL;
  /* Translators: how many games each has won so far. %s is the name of a friend. */
  return g_strdup_printf (_ ("You: %u · %s: %u · Drawn: %u"), series.wins[side], get_friend (game),
                          series.wins[1 - side], series.round - series.wins[0] - series.wins[1]);
}

static char *
dup_leap (guint n)
{
  return g_strdup_printf (ngettext ("The game went on elsewhere, by %u move",
                                    "The game went on elsewhere, by %u moves", n),
                          n);
}

char *
ht_link_text_news (HtNews news, const HtLinkGame *known, const HtLinkGame *link)
{
  switch (news)
    {
    case HT_NEWS_NEW_GAME:
      return g_strdup (_ ("New duel"));
    case HT_NEWS_MANY_MOVES:
      return dup_leap (link->log->played - known->log->played);
    case HT_NEWS_REMATCH:
      return g_strdup (_ ("A rematch, with the sides swapped"));
    case HT_NEWS_REPEATED:
      return g_strdup (_ ("You have that move already"));
    case HT_NEWS_OWN:
      return g_strdup (_ ("That is your own link. Send it to your friend."));
    case HT_NEWS_OLDER:
      return g_strdup_printf (_ ("That link is old: it ends at move %u of %u"), link->log->played,
                              known->log->played);
    case HT_NEWS_EARLIER_ROUND:
      return g_strdup (_ ("That link is from before the rematch"));
    default:
      return NULL;
    }
}

char *
ht_link_text_card (guint n_to_do, guint n_waiting)
{
  if (n_to_do > 0)
    return g_strdup_printf (ngettext ("Your move in %u game", "Your move in %u games", n_to_do),
                            n_to_do);
  return g_strdup_printf (ngettext ("Waiting in %u game", "Waiting in %u games", n_waiting),
                          n_waiting);
}
