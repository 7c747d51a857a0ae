/* The review's screen: pictures of the selected move, its insight, the strip and a summary. It also
 * plays the solution. Property: "narrow". */

#pragma once

#include <adwaita.h>

#include "model/flood/coach/ht-flood-practice.h"
#include "view/board/ht-zoom-controller.h"

#define HT_TYPE_REVIEW_VIEW (ht_review_view_get_type ())
G_DECLARE_FINAL_TYPE (HtReviewView, ht_review_view, HT, REVIEW_VIEW, AdwBin)

GtkWidget *ht_review_view_new (HtFloodReview *review,
                               HtFloodPractice *practice,
                               HtZoomController *zoom_controller);
