/* One game's statistics: its totals, and for one table at a time a chart with the same in words. */

#pragma once

#include <adwaita.h>

#include "view/records/ht-score-text.h"

#define HT_TYPE_STATISTICS_VIEW (ht_statistics_view_get_type ())
G_DECLARE_FINAL_TYPE (HtStatisticsView, ht_statistics_view, HT, STATISTICS_VIEW, AdwBin)

/* It opens on @table, which may be NULL. */
GtkWidget *
ht_statistics_view_new (HtRecords *records, const char *table, const HtScoreWording *wording);
