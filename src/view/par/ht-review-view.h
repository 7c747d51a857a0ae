/* The review's screen: pictures of the selected move, words on it, the strip and a summary. It
 * plays the solution by itself, and a game fills in what it has to say of the player's moves.
 *
 * Property: "narrow". */

#pragma once

#include <adwaita.h>

#include "model/par/ht-par-review.h"
#include "view/par/ht-comparison.h"

#define HT_TYPE_REVIEW_VIEW (ht_review_view_get_type ())
G_DECLARE_FINAL_TYPE (HtReviewView, ht_review_view, HT, REVIEW_VIEW, AdwBin)

HtReviewView *ht_review_view_new (HtParReview *review, HtZoomController *zoom_controller);

/* The view owns these. */
HtParReview *ht_review_view_get_review (HtReviewView *self);
HtComparison *ht_review_view_get_comparison (HtReviewView *self);

/* Of the selected move. While it is @withholding, a button offers the answers. */
void ht_review_view_explain (HtReviewView *self,
                             const char *title,
                             const char *detail,
                             gboolean withholding);

/* Of all moves; with the label of a @lesson that is at @place, or NULL. */
void ht_review_view_sum_up (HtReviewView *self,
                            const char *summary,
                            const char *lesson,
                            const char *place);

void ht_review_view_offer_practice (HtReviewView *self, gboolean can_practice);
