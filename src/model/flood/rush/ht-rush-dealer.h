/* Keeps a run supplied, from a thread and one puzzle ahead, for as long as the dealer lives. */

#pragma once

#include "model/flood/rush/ht-rush-model.h"

#define HT_TYPE_RUSH_DEALER (ht_rush_dealer_get_type ())
G_DECLARE_FINAL_TYPE (HtRushDealer, ht_rush_dealer, HT, RUSH_DEALER, GObject)

HtRushDealer *ht_rush_dealer_new (HtRushModel *model);
