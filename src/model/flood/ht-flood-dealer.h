/* Solves each Flood-It puzzle before the model gets it, and keeps working on a par that is not yet
 * proven while the game is played.
 *
 * Signal "dealt": the model has just been given a puzzle. */

#pragma once

#include "model/flood/ht-flood-model.h"

#define HT_TYPE_FLOOD_DEALER (ht_flood_dealer_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodDealer, ht_flood_dealer, HT, FLOOD_DEALER, GObject)

HtFloodDealer *ht_flood_dealer_new (HtFloodModel *model);

/* Takes @game. If it has no limit, it gets one from the level of @source. The model is dealing
 * until the puzzle is solved; another deal or a loaded game in that time wins. */
void ht_flood_dealer_deal (HtFloodDealer *self, HtFloodGame *game, const HtFloodSource *source);

/* While it rests, it deals, but does not work on the par. */
void ht_flood_dealer_set_resting (HtFloodDealer *self, gboolean resting);
