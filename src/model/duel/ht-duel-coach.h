/* Hints for a duel, which are the best player's choice. */

#pragma once

#include "model/core/ht-coach.h"
#include "model/duel/ht-duel-model.h"
#include "solver/duel/ht-lookahead.h"

#define HT_TYPE_DUEL_COACH (ht_duel_coach_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelCoach, ht_duel_coach, HT, DUEL_COACH, HtCoach)

HtDuelCoach *ht_duel_coach_new (HtDuelModel *model);

/* For the side to move, or NULL. Owned by the coach. */
const HtDuelAppraisal *ht_duel_coach_get_hint (HtDuelCoach *self);
