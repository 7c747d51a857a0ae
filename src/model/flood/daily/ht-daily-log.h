/* How the daily puzzles stand, as a GListModel of HtDay in which the position is the day. A week or
 * a month is a slice of it. It follows the records and the date.
 *
 * Only the date of each puzzle counts, never the time at which it was played. So no change of the
 * clock or of the time zone can lose a streak, and a missed day can be made up.
 *
 * Properties: "today"; "minutes-left" until the next puzzle, rounded up, and beyond an
 * hour to whole hours; "streak"; and "waiting", while today's has not been touched. */

#pragma once

#include "model/flood/daily/ht-day.h"
#include "model/records/ht-records.h"

#define HT_TYPE_DAILY_LOG (ht_daily_log_get_type ())
G_DECLARE_FINAL_TYPE (HtDailyLog, ht_daily_log, HT, DAILY_LOG, GObject)

/* The one log of @records, which are Flood-It's. */
HtDailyLog *ht_daily_log_ref_for (HtRecords *records);

guint ht_daily_log_get_today (HtDailyLog *self);
guint ht_daily_log_get_minutes_left (HtDailyLog *self);

HtDayState ht_daily_log_get_state (HtDailyLog *self, guint day);

/* The win of @day that outshines the others, and of equals the shortest; or NULL. Owned by the
 * log, until it changes. */
HtResult *ht_daily_log_get_win (HtDailyLog *self, guint day);

/* The first day after @day that has not been played to an end, up to today; or else the last such
 * day before it; or 0. */
guint ht_daily_log_find_unplayed (HtDailyLog *self, guint day);

/* Days won in a row. It stands until the day after its last one is over. */
guint ht_daily_log_get_streak (HtDailyLog *self, guint today);
guint ht_daily_log_get_longest_streak (HtDailyLog *self);
