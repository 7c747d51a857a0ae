/* The screen of "Find the Better Moves". A guess activates "screen.play". Property: "narrow". */

#pragma once

#include <adwaita.h>

#include "model/flood/coach/ht-flood-practice.h"
#include "view/board/ht-zoom-controller.h"

#define HT_TYPE_PRACTICE_VIEW (ht_practice_view_get_type ())
G_DECLARE_FINAL_TYPE (HtPracticeView, ht_practice_view, HT, PRACTICE_VIEW, AdwBin)

GtkWidget *ht_practice_view_new (HtFloodReview *review,
                                 HtFloodPractice *practice,
                                 HtZoomController *zoom_controller);
