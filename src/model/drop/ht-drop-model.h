/* A game of Color Drop in progress. Implements HtUndoable.
 *
 * Signal "dropped" (const HtDropPlay *play) tells of each play and each redo, just before
 * "changed". The game is by then the new one. */

#pragma once

#include "model/ht-game-model.h"
#include "rules/drop/ht-drop.h"

#define HT_TYPE_DROP_MODEL (ht_drop_model_get_type ())
G_DECLARE_FINAL_TYPE (HtDropModel, ht_drop_model, HT, DROP_MODEL, HtGameModel)

/* Owned by the model. */
const HtDrop *ht_drop_model_get_game (HtDropModel *self);

void ht_drop_model_start (HtDropModel *self, HtDropMode mode, guint64 seed);

/* Returns FALSE, and does nothing, if the game is over or there is no such cell. */
gboolean ht_drop_model_play (HtDropModel *self, guint cell);
