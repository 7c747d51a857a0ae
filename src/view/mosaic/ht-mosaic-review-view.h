/* What Mosaic shows in an HtReviewView. */

#pragma once

#include "view/par/ht-review-view.h"

void ht_mosaic_review_view_follow (HtReviewView *view);
