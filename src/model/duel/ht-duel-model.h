/* A duel in progress. It takes the moves of both sides alike; HtDuelHost makes the computer's.
 *
 * Property: "position".
 *
 * Signal "played" (guint side, const HtFill *fill): a move or a redo. */

#pragma once

#include "model/colors/ht-board-types.h"
#include "model/core/ht-game-model.h"
#include "rules/duel/ht-duel-setup.h"
#include "rules/duel/ht-duel.h"

#define HT_TYPE_DUEL (ht_duel_get_type ())
GType ht_duel_get_type (void);

/* With the moves, all that is saved. */
typedef struct
{
  HtBoard *board;
  HtMatch match;
} HtDuelAttempt;

#define HT_TYPE_DUEL_MODEL (ht_duel_model_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelModel, ht_duel_model, HT, DUEL_MODEL, HtGameModel)

/* Both are owned by the model, valid until it changes, and NULL before the first game. */
const HtDuelAttempt *ht_duel_model_get_attempt (HtDuelModel *self);
const HtDuel *ht_duel_model_get_position (HtDuelModel *self);

void ht_duel_model_start (HtDuelModel *self, const HtBoard *board, HtMatch match);

/* Returns FALSE, and does nothing, if that is no valid game. */
gboolean ht_duel_model_restore (HtDuelModel *self,
                                const HtBoard *board,
                                HtMatch match,
                                const HtMoveLog *log,
                                const char *id);

/* For whoever is to move. Returns FALSE, and does nothing, if @color may not be chosen. */
gboolean ht_duel_model_play (HtDuelModel *self, guint color);
