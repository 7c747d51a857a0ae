/* How the ending of a daily puzzle differs from others. */

#pragma once

#include "model/flood/daily/ht-daily-log.h"
#include "view/par/ht-par-ending.h"

/* For the game in @model, which is a daily's and is over. */
void ht_daily_ending_amend (HtEndingWords *words, HtParModel *model, HtDailyLog *log);
const HtOffer *ht_daily_ending_choose_offers (HtParModel *model);
