/* Figures on all finished attempts at one game. They follow the records.
 *
 * Properties: "played", "won", "streak" (wins in a row, up to the last game), "best-streak", and
 * "samples": a GArray of HtSample, oldest first, with what ht_result_measure() gives. */

#pragma once

#include "model/records/ht-records.h"

/* The average is over this many of the latest measured games. */
#define HT_ROLLING_WINDOW 10

typedef struct
{
  gint64 time;
  guint value;
  double average;
} HtSample;

#define HT_TYPE_STATISTICS (ht_statistics_get_type ())
G_DECLARE_FINAL_TYPE (HtStatistics, ht_statistics, HT, STATISTICS, GObject)

HtStatistics *ht_statistics_new (HtRecords *records);
