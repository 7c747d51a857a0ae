/* The card of Progress with a square for each day, and a column for each week. */

#pragma once

#include "model/flood/daily/ht-daily-log.h"
#include "model/progress/ht-days-played.h"
#include "view/progress/ht-progress-card.h"

/* @daily tells when the date changes. */
HtProgressCard *ht_days_card_new (HtDaysPlayed *days, HtDailyLog *daily);
