/* A game of Flood-It as a value: its puzzle plus its moves.
 *
 * The caller owns everything that these functions return. */

#pragma once

#include "rules/colors/ht-level.h"
#include "rules/ht-board.h"

#define HT_MAX_MOVES 100000

typedef struct
{
  HtBoard *board;    /* before any move */
  guint limit;       /* or HT_NO_LIMIT */
  GByteArray *moves; /* legal colors; those from index `played` on are the redo list */
  guint played;
} HtFloodGame;

/* Takes @board. The game has no limit and no moves. */
HtFloodGame *ht_flood_game_new (HtBoard *board);
HtFloodGame *ht_flood_game_copy (const HtFloodGame *self);
void ht_flood_game_free (HtFloodGame *self);

/* Plays a legal move, and drops the redo list. */
void ht_flood_game_push (HtFloodGame *self, guint8 color);

/* The position after the first @n_moves moves. */
HtBoard *ht_flood_game_dup_position (const HtFloodGame *self, guint n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtFloodGame, ht_flood_game_free)
