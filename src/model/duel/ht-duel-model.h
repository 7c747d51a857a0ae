/* A duel in progress. It takes the moves of both sides alike; HtDuelHost makes the computer's.
 *
 * Properties: "position", and "asking", while a person is to move. That notifies at every turn.
 *
 * Signal "played" (guint side, const HtFill *fill): a move or a redo. */

#pragma once

#include "model/core/ht-game-model.h"
#include "model/flood/ht-flood-types.h"
#include "rules/duel/ht-duel-setup.h"
#include "rules/duel/ht-duel.h"

#define HT_TYPE_DUEL (ht_duel_get_type ())
GType ht_duel_get_type (void);

/* All that is saved. */
typedef struct
{
  HtBoard *board;
  HtMatch match;
  GByteArray *moves; /* those from index `played` on are the redo list */
  guint played;
  guint undos;
} HtDuelAttempt;

#define HT_TYPE_DUEL_MODEL (ht_duel_model_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelModel, ht_duel_model, HT, DUEL_MODEL, HtGameModel)

/* Both are owned by the model, valid until it changes, and NULL before the first game. */
const HtDuelAttempt *ht_duel_model_get_attempt (HtDuelModel *self);
const HtDuel *ht_duel_model_get_position (HtDuelModel *self);

gboolean ht_duel_model_is_asking (HtDuelModel *self);

/* Stops play until the next game starts. */
void ht_duel_model_await_deal (HtDuelModel *self);

/* Copies @attempt, whose moves may be NULL. @id is that of one that is restored, or NULL. Returns
 * FALSE, and does nothing, if it is no valid game. */
gboolean ht_duel_model_start (HtDuelModel *self, const HtDuelAttempt *attempt, const char *id);

/* For whoever is to move. Returns FALSE, and does nothing, if @color may not be chosen. */
gboolean ht_duel_model_play (HtDuelModel *self, guint color);
