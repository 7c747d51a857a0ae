/* The results of daily puzzles, from the records.
 *
 * Only the date of each puzzle counts, never the time at which it was played. So no change of the
 * clock or of the time zone can break a streak, and a missed day can be made up. */

#pragma once

#include "model/records/ht-records.h"
#include "rules/flood/ht-level.h"

typedef struct _HtDailyLog HtDailyLog;

/* @records are Flood-It's. The caller owns the result. */
HtDailyLog *ht_daily_log_new (HtRecords *records);
void ht_daily_log_free (HtDailyLog *self);

/* Returns FALSE if no attempt at @day has ended. Otherwise @best is HT_RATING_NONE if none won. */
gboolean ht_daily_log_lookup (const HtDailyLog *self, guint day, HtRating *best);

/* Days won in a row. It stands until the day after its last one is over. */
guint ht_daily_log_get_streak (const HtDailyLog *self, guint today);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtDailyLog, ht_daily_log_free)
