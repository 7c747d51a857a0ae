/* Figures on the finished attempts at one game: on all of them, and on those of one table of high
 * scores. They follow the records. A long history is counted a part at a time, between frames.
 *
 * Signals:
 *   "table-counted"  the chosen table's totals and samples are new
 *   "counted"        so is all the rest */

#pragma once

#include "model/records/ht-records.h"

/* The average of a sample is over this many of the latest measured games. */
#define HT_ROLLING_WINDOW 10

/* What ht_result_measure() gives for one game. */
typedef struct
{
  gint64 time;
  guint value;
  double average;
} HtSample;

typedef struct
{
  guint played;
  guint won;
  guint crowns;
  guint streak; /* wins in a row, up to the last game */
  guint best_streak;

  /* Of ht_result_get_score(). */
  guint highest;
  guint64 sum;
} HtTotals;

#define HT_TYPE_STATISTICS (ht_statistics_get_type ())
G_DECLARE_FINAL_TYPE (HtStatistics, ht_statistics, HT, STATISTICS, GObject)

HtStatistics *ht_statistics_new (HtRecords *records);

/* While it is, the figures are incomplete. */
gboolean ht_statistics_is_counting (HtStatistics *self);

/* @table may be NULL, which has no games. */
void ht_statistics_choose_table (HtStatistics *self, const char *table);

/* The statistics own what these return, until they change. */
HtRecords *ht_statistics_get_records (HtStatistics *self);
const char *ht_statistics_get_table (HtStatistics *self);
const HtTotals *ht_statistics_get_totals (HtStatistics *self);
const HtTotals *ht_statistics_get_table_totals (HtStatistics *self);

/* The chosen table's HtSample, oldest first. */
GArray *ht_statistics_get_samples (HtStatistics *self);

/* The names of all tables that were played for, in no order. The caller owns the array only. */
const char **ht_statistics_list_tables (HtStatistics *self);
