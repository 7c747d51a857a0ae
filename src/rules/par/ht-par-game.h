/* A game of Flood-It or Mosaic as a value: its puzzle plus its moves.
 *
 * The caller owns everything that these functions return. */

#pragma once

#include "rules/colors/ht-flood.h"
#include "rules/colors/ht-level.h"
#include "rules/ht-move-log.h"

#define HT_MAX_MOVES 100000

typedef struct
{
  HtBoard *board;    /* before any move */
  guint limit;       /* or HT_NO_LIMIT */
  GByteArray *moves; /* legal colors; those from index `played` on are the redo list */
  GArray *cells;     /* a guint16 for each of those, if moves begin anywhere; or NULL */
  guint played;
} HtParGame;

/* Takes @board. The game has no limit and no moves. */
HtParGame *ht_par_game_new (HtBoard *board);

/* On a copy of @board. NULL if there is no @log, or its moves cannot be played there. */
HtParGame *ht_par_game_new_from_log (const HtBoard *board, const HtMoveLog *log);

HtParGame *ht_par_game_copy (const HtParGame *self);
void ht_par_game_free (HtParGame *self);

/* Plays a legal move on a board with a start, and drops the redo list. */
void ht_par_game_push (HtParGame *self, guint8 color);

/* Takes the moves of @log, or makes one of them. */
void ht_par_game_set_log (HtParGame *self, const HtMoveLog *log);
HtMoveLog *ht_par_game_dup_log (const HtParGame *self);

HtMove ht_par_game_get_move (const HtParGame *self, guint index);

/* Whether all its moves can be played in turn. */
gboolean ht_par_game_is_legal (const HtParGame *self);

/* Whether @move can be played at @position, after @n_moves others. */
gboolean ht_move_is_legal (HtMove move, const HtBoard *position, guint n_moves);

/* What @move does at @position. */
HtFill *ht_move_describe (HtMove move, const HtBoard *position);

/* The position after the first @n_moves moves. */
HtBoard *ht_par_game_dup_position (const HtParGame *self, guint n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtParGame, ht_par_game_free)
