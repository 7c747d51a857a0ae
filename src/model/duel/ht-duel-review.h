/* The review of a duel on a classic board. It opens on the move where the game turned. The step
 * after the last move is the final position. */

#pragma once

#include "model/core/ht-review.h"
#include "model/duel/ht-duel-model.h"

#define HT_TYPE_DUEL_REVIEW (ht_duel_review_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelReview, ht_duel_review, HT, DUEL_REVIEW, HtReview)

HtDuelReview *ht_duel_review_new (HtDuelModel *model);

/* 0 until the review has its figures, when "step" notifies. The rest of the functions need them. */
guint ht_duel_review_count_moves (HtDuelReview *self);

/* How far the player, or player 1, ends ahead with best play after the first @n_moves. */
int ht_duel_review_get_lead (HtDuelReview *self, guint n_moves);

/* What @move took from the lead of the side that made it, and a color that would have kept that. */
guint ht_duel_review_get_cost (HtDuelReview *self, guint move);
guint ht_duel_review_get_best (HtDuelReview *self, guint move);

/* Whether @move changed who wins with best play. */
gboolean ht_duel_review_is_turn (HtDuelReview *self, guint move);

/* For each cell the side that was given it at the end, without a move; or HT_NOBODY. The caller
 * owns the result. */
GByteArray *ht_duel_review_dup_awards (HtDuelReview *self);

/* The last move that changed who wins, or else the costliest; the computer's only if the player
 * made no mistake. Returns FALSE if none cost anything. */
gboolean ht_duel_review_find_turning_point (HtDuelReview *self, guint *move);
