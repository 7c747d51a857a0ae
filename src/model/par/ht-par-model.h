/* A game that is played for par: Flood-It, or on a board whose moves begin anywhere Mosaic.
 *
 * Properties: "puzzle", "source" and "limit", which change with the attempt; "position" and
 * "moves"; "tide"; "par" and "proven"; "markers"; and "can-play-on".
 *
 * Signals:
 *   "filled" (const HtFill *fill)  a move or a redo
 *   "marked" (guint number)        a marker was placed, or with 0 removed
 *   "played-on"                    the player goes on past the limit
 *   "par-improved"
 *   "challenged"
 *   "race-proposed"                the player is to say whether to look at the friend's route */

#pragma once

#include "model/core/ht-game-model.h"
#include "model/par/ht-par-attempt.h"

#define HT_TYPE_PAR_MODEL (ht_par_model_get_type ())
G_DECLARE_FINAL_TYPE (HtParModel, ht_par_model, HT, PAR_MODEL, HtGameModel)

/* It is dealing until its first game starts. */
HtParModel *ht_par_model_new (void);

/* Both are owned by the model, valid until it changes, and NULL before the first game. */
const HtParAttempt *ht_par_model_get_attempt (HtParModel *self);
const HtBoard *ht_par_model_get_position (HtParModel *self);

/* For a game of Flood-It that was won by its moves, what ht_flood_trace_tide() gives; or else NULL.
 * The caller owns it. */
GArray *ht_par_model_dup_tide (HtParModel *self);

/* Both take @attempt. The first goes on from the moves of its game. The second is for one that was
 * saved, whose moves are in @log. */
void ht_par_model_start (HtParModel *self, HtParAttempt *attempt);
void ht_par_model_restore (HtParModel *self,
                           HtParAttempt *attempt,
                           const HtMoveLog *log,
                           const char *id);

/* Returns FALSE, and does nothing, if @move cannot be made now. */
gboolean ht_par_model_play (HtParModel *self, HtMove move);

/* After running out of moves, the player may finish the board unscored. */
void ht_par_model_play_on (HtParModel *self);

/* A new attempt, with the first @n_moves of this one already played. */
void ht_par_model_retry_from (HtParModel *self, guint n_moves);

/* Adds a marker and returns its number, or removes the one on @cell and returns 0. */
guint ht_par_model_toggle_marker (HtParModel *self, guint cell);

/* Returns FALSE if there was none. */
gboolean ht_par_model_delete_oldest_marker (HtParModel *self);

/* Takes in a shorter solution or a better bound for the puzzle. The limit stays as it is. */
void ht_par_model_improve_par (HtParModel *self, const HtSolution *par);

/* Sets the moves @to_beat of a friend; their @route on this board, which it takes, or
 * NULL; and whether they were @helped. */
void ht_par_model_challenge (HtParModel *self, guint to_beat, HtParGame *route, gboolean helped);

void ht_par_model_propose_race (HtParModel *self);
