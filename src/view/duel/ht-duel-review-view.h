/* The review of a duel: the position before the selected move, what that move cost, and the chart.
 */

#pragma once

#include <adwaita.h>

#include "model/duel/ht-duel-review.h"
#include "view/board/ht-zoom-controller.h"

#define HT_TYPE_DUEL_REVIEW_VIEW (ht_duel_review_view_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelReviewView, ht_duel_review_view, HT, DUEL_REVIEW_VIEW, AdwBin)

GtkWidget *ht_duel_review_view_new (HtDuelModel *model,
                                    HtDuelReview *review,
                                    HtZoomController *zoom_controller);
