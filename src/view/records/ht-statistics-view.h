/* One game's statistics: counts, and a chart with the same in words. Property: "model". */

#pragma once

#include <adwaita.h>

#include "model/records/ht-statistics.h"
#include "view/records/ht-score-text.h"

#define HT_TYPE_STATISTICS_VIEW (ht_statistics_view_get_type ())
G_DECLARE_FINAL_TYPE (HtStatisticsView, ht_statistics_view, HT, STATISTICS_VIEW, AdwBin)

GtkWidget *ht_statistics_view_new (HtStatistics *model, const HtScoreWording *wording);
