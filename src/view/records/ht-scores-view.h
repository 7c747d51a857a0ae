/* One game's high scores, a table at a time, with one attempt's entry highlighted. After
 * asking, it activates "screen.clear-scores". */

#pragma once

#include <adwaita.h>

#include "model/records/ht-records.h"
#include "view/records/ht-score-text.h"

#define HT_TYPE_SCORES_VIEW (ht_scores_view_get_type ())
G_DECLARE_FINAL_TYPE (HtScoresView, ht_scores_view, HT, SCORES_VIEW, AdwBin)

/* It opens on @table. That and @attempt may be NULL. */
GtkWidget *ht_scores_view_new (HtRecords *records,
                               const char *table,
                               const char *attempt,
                               const HtScoreWording *wording);
