/* What Flood-It shows in an HtReviewView. */

#pragma once

#include "model/flood/coach/ht-flood-practice.h"
#include "view/par/ht-review-view.h"

void ht_flood_review_view_follow (HtReviewView *view, HtFloodPractice *practice);
