/* One game's statistics: counts, and a chart with the same in words. */

#pragma once

#include "view/records/ht-scores-view.h"

/* The caller owns the result. */
GtkWidget *ht_statistics_view_new (HtGameModel *model, const HtScoreWording *wording);
