/* Hints for a duel, and its review once it is over. Both count as help, and end when the position
 * changes.
 *
 * Properties: "can-review", and "reviewing".
 *
 * Signals:
 *   "hinted"    the hint is another, perhaps none
 *   "reviewed"  the open review has its figures, or another move is selected */

#pragma once

#include "model/duel/ht-duel-model.h"
#include "solver/duel/ht-lookahead.h"

#define HT_TYPE_DUEL_COACH (ht_duel_coach_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelCoach, ht_duel_coach, HT, DUEL_COACH, GObject)

HtDuelCoach *ht_duel_coach_new (HtDuelModel *model);

void ht_duel_coach_request_hint (HtDuelCoach *self);

/* For the side to move, or NULL. Owned by the coach. */
const HtDuelAppraisal *ht_duel_coach_get_hint (HtDuelCoach *self);

/* The review opens on the move where the game turned. */
gboolean ht_duel_coach_is_reviewing (HtDuelCoach *self);
void ht_duel_coach_set_reviewing (HtDuelCoach *self, gboolean reviewing);

/* 0 until the review has its figures. The rest of the functions need them. */
guint ht_duel_coach_count_moves (HtDuelCoach *self);

/* Moves count from 0. */
guint ht_duel_coach_get_selected (HtDuelCoach *self);
void ht_duel_coach_select (HtDuelCoach *self, guint move);

/* How far the player, or player 1, ends ahead with best play after the first @n_moves. */
int ht_duel_coach_get_lead (HtDuelCoach *self, guint n_moves);

/* What @move took from the lead of the side that made it, and a color that would have kept that. */
guint ht_duel_coach_get_cost (HtDuelCoach *self, guint move);
guint ht_duel_coach_get_best (HtDuelCoach *self, guint move);

/* Whether @move changed who wins with best play. */
gboolean ht_duel_coach_is_turn (HtDuelCoach *self, guint move);

/* The last move that changed who wins, or else the costliest; the computer's only if the player
 * made no mistake. Returns FALSE if none cost anything. */
gboolean ht_duel_coach_find_turning_point (HtDuelCoach *self, guint *move);
