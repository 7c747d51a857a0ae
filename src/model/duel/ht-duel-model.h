/* A duel in progress. It takes the moves of both sides alike; HtDuelHost makes the computer's.
 *
 * Property: "position".
 *
 * Signals:
 *   "played" (guint side, const HtFill *fill)  a move or a redo
 *   "amended"  a duel by link has changed without a move */

#pragma once

#include "model/colors/ht-board-types.h"
#include "model/core/ht-game-model.h"
#include "rules/duel/ht-link-game.h"

#define HT_TYPE_DUEL (ht_duel_get_type ())
GType ht_duel_get_type (void);

/* With the moves, all that is saved. */
typedef struct
{
  HtBoard *board;
  HtMatch match;
  HtExchange exchange; /* all 0, unless it is by link */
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

/* The rest is for a duel by link. The player's move can be taken back until it is sent, so a last
 * move ends the game only then. */

/* NULL for any other duel. The caller owns it. */
HtLinkGame *ht_duel_model_dup_link_game (HtDuelModel *self);

/* Both put @game in place. The second plays its last move, which may finish it. */
void ht_duel_model_resume (HtDuelModel *self, const HtLinkGame *game);
void ht_duel_model_receive (HtDuelModel *self, const HtLinkGame *game);

void ht_duel_model_send (HtDuelModel *self);

/* Nothing changes if @name is blank. */
void ht_duel_model_rename (HtDuelModel *self, const char *name);
