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
} HtOpponent;

#define HT_N_OPPONENTS (HT_OPPONENT_FLAWLESS + 1)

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
  guint side; /* that of the player, or of player 1 */
} HtMatch;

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
