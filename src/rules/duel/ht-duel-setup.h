/* What is chosen before a duel: the opponent, and the kind of board. */

#pragma once

#include "rules/ht-board.h"
#include "rules/ht-random.h"

/* The values of both are stored in the settings, in saved games and in the history. */
typedef enum
{
  HT_OPPONENT_PERSON,
  HT_OPPONENT_DROWSY,
  HT_OPPONENT_STEADY,
  HT_OPPONENT_SHARP,
  HT_OPPONENT_FLAWLESS,
  HT_OPPONENT_LINK, /* a person elsewhere. A link has a person and a series for it */
} HtOpponent;

#define HT_N_OPPONENTS (HT_OPPONENT_LINK + 1)

typedef enum
{
  HT_ARENA_CLASSIC,
  HT_ARENA_LARGE,
  HT_ARENA_HUGE,
  HT_ARENA_HEX,
} HtArena;

#define HT_N_ARENAS (HT_ARENA_HEX + 1)

typedef struct
{
  HtOpponent opponent;
  guint side;       /* that of the player, or of player 1 */
  const char *name; /* that the player gave a friend by link, interned; or NULL */
} HtMatch;

/* The duels by link that two people play in a row. It is all 0 for any other duel. */
typedef struct
{
  guint64 id;    /* a rematch keeps it; links are short if it is below HT_SERIES_IDS */
  guint round;   /* 1 for the first rematch */
  guint wins[2]; /* in the earlier rounds, by the side that each has in this one */
} HtSeries;

#define HT_SERIES_IDS (G_GUINT64_CONSTANT (1) << 41)
#define HT_MAX_ROUND 999999

static inline gboolean
ht_opponent_is_computer (HtOpponent opponent)
{
  return opponent != HT_OPPONENT_PERSON && opponent != HT_OPPONENT_LINK;
}

/* The strings are static. */
const char *ht_opponent_get_nick (HtOpponent opponent);
const char *ht_arena_get_nick (HtArena arena);

const HtBoardShape *ht_arena_get_shape (HtArena arena);

/* Returns FALSE if @board has the size of none. */
gboolean ht_arena_find (const HtBoard *board, HtArena *arena);

/* A board for a duel, on which no neighbors are alike and two colors gain at first. On all but
 * the classic one, a half turn and a swap of the colors in pairs give the same board. The caller
 * owns it. */
HtBoard *ht_arena_new_board (HtArena arena, HtRandom *random);
