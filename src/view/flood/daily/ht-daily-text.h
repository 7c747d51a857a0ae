/* The daily puzzles in words. The caller owns each string. */

#pragma once

#include "model/flood/daily/ht-daily-log.h"

/* @format is that of g_date_time_format(). */
char *ht_daily_text_date (guint day, const char *format);

/* For screen readers: how @day stands. */
char *ht_daily_text_state (const HtDay *day);

/* NULL without a streak. */
char *ht_daily_text_streak (HtDailyLog *log);

/* When the next puzzle comes, unless today's is still untouched. */
char *ht_daily_text_next (HtDailyLog *log);

/* The day on which the week of @day begins, in the player's country. */
guint ht_week_get_first_day (guint day);
