/* A month of daily puzzles with their results. It follows the records and the date. Each day
 * leads to its puzzle. */

#pragma once

#include "model/flood/daily/ht-daily-log.h"
#include "view/widgets/ht-dialog.h"

#define HT_TYPE_DAILY_CALENDAR (ht_daily_calendar_get_type ())
G_DECLARE_FINAL_TYPE (HtDailyCalendar, ht_daily_calendar, HT, DAILY_CALENDAR, HtDialog)

HtDialog *ht_daily_calendar_new (HtDailyLog *log);
