/* The daily puzzle. A day is a Julian day as GDate counts them, so it names a date in the calendar,
 * whatever the time zone. The boards are part of the product, and test vectors pin them. */

#pragma once

#include "rules/colors/ht-level.h"
#include "rules/ht-board.h"

/* Today, where the player is. */
guint ht_day_today (void);

/* Until midnight by the clock's face, rounded up. */
guint ht_day_get_seconds_left (void);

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
