/* Flood-It's review, which gives reasons. Property: "insight". */

#pragma once

#include "model/flood/coach/ht-flood-analysis.h"
#include "model/flood/coach/ht-habit.h"
#include "model/par/ht-par-review.h"

#define HT_TYPE_FLOOD_REVIEW (ht_flood_review_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodReview, ht_flood_review, HT, FLOOD_REVIEW, HtParReview)

HtFloodReview *ht_flood_review_new (HtParModel *model, HtFloodAnalysis *analysis);

/* The rest is for an open review, which owns what it returns. */

/* Of the selected move. NULL while it is being found or is withheld, and for the solution. */
const HtMoveInsight *ht_flood_review_get_insight (HtFloodReview *self);

/* Whether the move at @step, whose insight has been found, is proven to have a better one. */
gboolean ht_flood_review_is_question (HtFloodReview *self, guint step);

/* The insight of such a move is withheld, so that the player can look for the better one first,
 * until it is among the first @n_moves that are disclosed. Either way, "insight" notifies. */
gboolean ht_flood_review_is_withholding (HtFloodReview *self);
void ht_flood_review_disclose (HtFloodReview *self, guint n_moves);

/* NULL until the review is "complete": every move is graded, and each costly one explained. */
const HtTally *ht_flood_review_get_tally (HtFloodReview *self);
