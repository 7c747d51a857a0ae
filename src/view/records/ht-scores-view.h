/* One game's high scores, a table at a time, with the current attempt's entry highlighted. After
 * asking, it activates "screen.clear-scores". */

#pragma once

#include <adwaita.h>

#include "model/core/ht-game-model.h"
#include "model/records/ht-records.h"
#include "view/records/ht-score-text.h"

#define HT_TYPE_SCORES_VIEW (ht_scores_view_get_type ())
G_DECLARE_FINAL_TYPE (HtScoresView, ht_scores_view, HT, SCORES_VIEW, AdwBin)

GtkWidget *
ht_scores_view_new (HtRecords *records, HtGameModel *model, const HtScoreWording *wording);
