/* Deals the boards of a duel, and makes the computer's moves. Both happen in a thread. */

#pragma once

#include "model/duel/ht-duel-model.h"

#define HT_TYPE_DUEL_HOST (ht_duel_host_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelHost, ht_duel_host, HT, DUEL_HOST, GObject)

HtDuelHost *ht_duel_host_new (HtDuelModel *model);

/* The model is dealing until a fair board is found; another game in that time wins. */
void ht_duel_host_deal (HtDuelHost *self, HtArena arena, HtMatch match);

/* The other player starts. A classic board is fair in one order only, so that is dealt anew; any
 * other stays. */
void ht_duel_host_rematch (HtDuelHost *self);
