/* A game of Flood-It in progress.
 *
 * Properties: "puzzle", "source" and "limit", which change with the attempt; "position" and
 * "moves"; "tide"; "par" and "proven"; "markers"; and "can-play-on".
 *
 * Signals:
 *   "filled" (const HtFill *fill)  a move or a redo
 *   "marked" (guint number)        a marker was placed, or with 0 removed
 *   "played-on"                    the player goes on past the limit
 *   "par-improved"
 *   "challenged" */

#pragma once

#include "model/core/ht-game-model.h"
#include "model/flood/ht-flood-attempt.h"

#define HT_TYPE_FLOOD_MODEL (ht_flood_model_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodModel, ht_flood_model, HT, FLOOD_MODEL, HtGameModel)

/* It is dealing until its first game starts. */
HtFloodModel *ht_flood_model_new (void);

/* Both are owned by the model, valid until it changes, and NULL before the first game. */
const HtFloodAttempt *ht_flood_model_get_attempt (HtFloodModel *self);
const HtBoard *ht_flood_model_get_position (HtFloodModel *self);

/* For a game that was won by its moves, what ht_flood_trace_tide() gives; or else NULL. The caller
 * owns it. */
GArray *ht_flood_model_dup_tide (HtFloodModel *self);

/* Both take @attempt. The first goes on from the moves of its game. The second is for one that was
 * saved, whose moves are in @log. */
void ht_flood_model_start (HtFloodModel *self, HtFloodAttempt *attempt);
void ht_flood_model_restore (HtFloodModel *self,
                             HtFloodAttempt *attempt,
                             const HtMoveLog *log,
                             const char *id);

/* Returns FALSE, and does nothing, if @color is no move now. */
gboolean ht_flood_model_play (HtFloodModel *self, guint color);

/* After running out of moves, the player may finish the board unscored. */
void ht_flood_model_play_on (HtFloodModel *self);

/* A new attempt, with the first @n_moves of this one already played. */
void ht_flood_model_retry_from (HtFloodModel *self, guint n_moves);

/* Adds a marker and returns its number, or removes the one on @cell and returns 0. */
guint ht_flood_model_toggle_marker (HtFloodModel *self, guint cell);

/* Returns FALSE if there was none. */
gboolean ht_flood_model_delete_oldest_marker (HtFloodModel *self);

/* Takes in a shorter solution or a better bound for the puzzle. The limit stays as it is. */
void ht_flood_model_improve_par (HtFloodModel *self, const HtSolution *par);

/* Sets the moves to beat. */
void ht_flood_model_challenge (HtFloodModel *self, guint to_beat);
