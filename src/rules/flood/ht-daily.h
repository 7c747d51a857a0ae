/* The daily puzzle. A day is a Julian day as GDate counts them, so it names a date in the calendar,
 * whatever the time zone. The boards are part of the product, and test vectors pin them. */

#pragma once

#include "rules/colors/ht-level.h"
#include "rules/ht-board.h"

/* The place of today's puzzle. That of a day, and its slot, has a slash and the date added. */
#define HT_DAILY_PLACE "daily"

/* 9999-12-31, the last that GDateTime can hold. */
#define HT_LAST_DAY 3652059

/* Returns 0 if there is no such date. */
guint ht_day_from_date (int year, int month, int day);

/* From and to YYYY-MM-DD. Parsing returns 0 for anything else. The caller owns the string. */
guint ht_day_parse (const char *text);
char *ht_day_print (guint day);

/* Noon of @day. The caller owns the result. */
GDateTime *ht_day_to_date_time (guint day);

/* The caller owns the result. */
HtBoard *ht_daily_new_board (guint day);
HtLevel ht_daily_get_level (guint day);

/* The day whose puzzle @board is, in the year up to @last; or 0. */
guint ht_daily_find_day (const HtBoard *board, guint last);

/* Each daily puzzle has a slot of its own. The caller owns the name. Any other slot is day 0. */
char *ht_daily_slot_print (guint day);
guint ht_daily_slot_parse (const char *slot);
