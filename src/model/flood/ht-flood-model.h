/* A game of Flood-It in progress. Implements HtUndoable.
 *
 * Signal "filled" (const HtFill *fill) tells of each move and each redo, just before "changed".
 * The position is by then the new one. */

#pragma once

#include "model/flood/ht-flood-attempt.h"
#include "model/ht-game-model.h"
#include "rules/flood/ht-flood.h"

#define HT_TYPE_FILL (ht_fill_get_type ())
GType ht_fill_get_type (void);

#define HT_TYPE_FLOOD_MODEL (ht_flood_model_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodModel, ht_flood_model, HT, FLOOD_MODEL, HtGameModel)

/* Both are owned by the model, valid until it changes, and NULL before the first game. */
const HtFloodAttempt *ht_flood_model_get_attempt (HtFloodModel *self);
const HtBoard *ht_flood_model_get_position (HtFloodModel *self);

/* Changes whenever the position does, or the puzzle. Markers and a better par leave it be. */
guint64 ht_flood_model_get_revision (HtFloodModel *self);

/* Stops play until the next game starts. */
void ht_flood_model_await_deal (HtFloodModel *self);

/* Takes @attempt. */
void ht_flood_model_start (HtFloodModel *self, HtFloodAttempt *attempt);

/* Returns FALSE, and does nothing, if @color is no move now. */
gboolean ht_flood_model_play (HtFloodModel *self, guint color);

/* After running out of moves, the player may finish the board unscored. */
gboolean ht_flood_model_can_play_on (HtFloodModel *self);
void ht_flood_model_play_on (HtFloodModel *self);

/* Takes back all moves after the first @n_moves. They can be redone. */
void ht_flood_model_rewind (HtFloodModel *self, guint n_moves);

/* A new attempt, with the first @n_moves of this one already played. */
void ht_flood_model_retry_from (HtFloodModel *self, guint n_moves);

/* Adds a marker and returns its number, or removes the one on @cell and returns 0. */
guint ht_flood_model_toggle_marker (HtFloodModel *self, guint cell);

/* Returns FALSE if there was none. */
gboolean ht_flood_model_delete_oldest_marker (HtFloodModel *self);

/* Takes in a shorter solution or a better bound for the puzzle. The limit stays as it is. */
void ht_flood_model_improve_par (HtFloodModel *self, const HtSolution *par);

/* Whether the player has just won two boards in a row on this level, and there is a harder one. */
gboolean ht_flood_model_has_outgrown_level (HtFloodModel *self);
