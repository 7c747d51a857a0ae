/* A duel by link as one of its two players knows it, and what a link means for it. It is a value,
 * and the caller owns all that is not const. */

#pragma once

#include "rules/duel/ht-duel-setup.h"
#include "rules/duel/ht-duel.h"
#include "rules/ht-move-log.h"

/* In characters. It has to fit into sentences. */
#define HT_FRIEND_NAME_MAX 24

/* What such a duel has beyond any other. */
typedef struct
{
  HtSeries series;
  guint helped;    /* a bit for each side */
  gboolean unsent; /* the last move is the player's, and has not been copied */
} HtExchange;

typedef struct
{
  HtBoard *board;
  HtMatch match;
  HtExchange exchange;
  HtMoveLog *log; /* with none to redo */
  HtDuel *position;
} HtLinkGame;

/* What a game waits for. The first two are for the player to do. */
typedef enum
{
  HT_LINK_TO_MOVE,
  HT_LINK_TO_COPY, /* also after the last move */
  HT_LINK_WAITING,
  HT_LINK_OVER,
} HtLinkPhase;

/* How a link stands to the game of the same id that is known. */
typedef enum
{
  /* The link is taken. */
  HT_NEWS_NEW_GAME,
  HT_NEWS_NEXT_MOVE,
  HT_NEWS_MANY_MOVES, /* the game went on at another computer */
  HT_NEWS_REMATCH,

  /* Nothing changes. */
  HT_NEWS_REPEATED,
  HT_NEWS_OWN,
  HT_NEWS_OLDER,
  HT_NEWS_EARLIER_ROUND,

  /* Only the player can decide. */
  HT_NEWS_FORK,
  HT_NEWS_OTHER_BOARD,
  HT_NEWS_EARLY_REMATCH, /* the round that is known has not ended */
} HtNews;

/* Makes a friend's name of any bytes. It is interned, or NULL if nothing is left. */
const char *ht_friend_name_intern (const char *text);

/* Copies its arguments. @log may be NULL. Returns NULL if they make no duel. */
HtLinkGame *
ht_link_game_new (const HtBoard *board, HtMatch match, HtExchange exchange, const HtMoveLog *log);
HtLinkGame *ht_link_game_copy (const HtLinkGame *self);
void ht_link_game_free (HtLinkGame *self);

HtLinkPhase ht_link_game_get_phase (const HtLinkGame *self);

/* Names its attempt, alike on every computer. */
char *ht_link_game_dup_attempt (const HtLinkGame *self);

/* The series as the rematch of this game, which is over, has it. */
HtSeries ht_link_game_get_next_series (const HtLinkGame *self);

/* @known may be NULL. The side that @link has does not matter. */
HtNews ht_link_game_compare (const HtLinkGame *known, const HtLinkGame *link);

/* How many moves both begin with. */
guint ht_link_game_count_shared (const HtLinkGame *a, const HtLinkGame *b);

/* Makes @self, which came by link, a later state of @known: it gets that one's name, its player's
 * side, and its marks of help. */
void ht_link_game_inherit (HtLinkGame *self, const HtLinkGame *known);

static inline gboolean
ht_news_is_taken (HtNews news)
{
  return news <= HT_NEWS_REMATCH;
}

static inline gboolean
ht_news_is_conflict (HtNews news)
{
  return news >= HT_NEWS_FORK;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtLinkGame, ht_link_game_free)
