/* A game of Color Drop in progress.
 *
 * Property "position" is an HtDrop, and NULL before the first game.
 *
 * Signal "dropped" (const HtDropPlay *play) tells of each play and each redo. */

#pragma once

#include "model/core/ht-game-model.h"
#include "rules/drop/ht-drop.h"

#define HT_TYPE_DROP (ht_drop_get_type ())
GType ht_drop_get_type (void);

/* With the moves, all that a game follows from. */
typedef struct
{
  HtDropSetup setup;
  guint64 seed;
} HtDropAttempt;

#define HT_TYPE_DROP_MODEL (ht_drop_model_get_type ())
G_DECLARE_FINAL_TYPE (HtDropModel, ht_drop_model, HT, DROP_MODEL, HtGameModel)

HtDropModel *ht_drop_model_new (void);

/* Owned by the model. */
const HtDropAttempt *ht_drop_model_get_attempt (HtDropModel *self);
const HtDrop *ht_drop_model_get_position (HtDropModel *self);

void ht_drop_model_start (HtDropModel *self, const HtDropSetup *setup, guint64 seed);

/* Copies @attempt. Returns FALSE, and does nothing, if it cannot be played. */
gboolean ht_drop_model_restore (HtDropModel *self,
                                const HtDropAttempt *attempt,
                                const HtMoveLog *log,
                                const char *id);

/* Returns FALSE, and does nothing, if the game is over or @cell cannot be played. */
gboolean ht_drop_model_play (HtDropModel *self, guint cell);
