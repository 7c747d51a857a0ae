/* On which days the player played any game, by the local calendar. A day is Julian, as that of a
 * daily puzzle is. A long history is read a part at a time, between frames, and again after an
 * import.
 *
 * Signal "changed": all is read. Until then the answers are the old ones. */

#pragma once

#include "model/records/ht-records.h"

typedef struct
{
  guint first; /* or 0 */
  guint n_days;
  guint longest_run; /* of days in a row */
} HtDaysSummary;

#define HT_TYPE_DAYS_PLAYED (ht_days_played_get_type ())
G_DECLARE_FINAL_TYPE (HtDaysPlayed, ht_days_played, HT, DAYS_PLAYED, GObject)

/* @records has the HtRecords of each game. */
HtDaysPlayed *ht_days_played_new (GPtrArray *records);

/* Whether it has been read once. Before that, it has no days. */
gboolean ht_days_played_is_known (HtDaysPlayed *self);

/* How much was played on @day: a whole game counts 2, and a puzzle of Train 1. */
guint ht_days_played_get_amount (HtDaysPlayed *self, guint day);

/* Later days come from a wrong clock, and do not count. */
HtDaysSummary ht_days_played_summarize (HtDaysPlayed *self, guint today);
