/* Flood-It's review, which can also show par being played.
 *
 * Properties: "mode"; and for an open review "position", "insight", "playing", "graded", the number
 * of moves whose cost is known, and "complete".
 *
 * Signal "filled" (const HtFill *fill): the solution has gone one move on. */

#pragma once

#include "model/core/ht-review.h"
#include "model/flood/coach/ht-flood-analysis.h"
#include "model/flood/coach/ht-habit.h"
#include "model/flood/ht-flood-model.h"

typedef enum
{
  HT_REVIEW_CLOSED,
  HT_REVIEW_MOVES,
  HT_REVIEW_SOLUTION
} HtReviewMode;

#define HT_TYPE_REVIEW_MODE (ht_review_mode_get_type ())
GType ht_review_mode_get_type (void);

#define HT_TYPE_FLOOD_REVIEW (ht_flood_review_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodReview, ht_flood_review, HT, FLOOD_REVIEW, HtReview)

HtFloodReview *ht_flood_review_new (HtFloodModel *model, HtFloodAnalysis *analysis);

HtReviewMode ht_flood_review_get_mode (HtFloodReview *self);

/* The moves open on the turning point, and follow the analysis until the player selects one. The
 * solution opens at its start, playing. */
void ht_flood_review_set_mode (HtFloodReview *self, HtReviewMode mode);

/* The rest is for an open review, which owns what it returns. */

/* The moves on show, of which the first `played` count: the player's, or par's. */
const HtFloodGame *ht_flood_review_get_line (HtFloodReview *self);

const HtBoard *ht_flood_review_get_position (HtFloodReview *self);

HtCost ht_flood_review_get_cost (HtFloodReview *self, guint step);

/* The first costly move after the selected one, or with a negative @direction before it, going
 * round at the ends. Returns FALSE if there is none. */
gboolean ht_flood_review_find_costly (HtFloodReview *self, int direction, guint *step);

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

/* Whether the tally is all proven. */
gboolean ht_flood_review_is_certain (HtFloodReview *self);

/* Whether the selected move is the one that put the limit out of reach. */
gboolean ht_flood_review_is_decisive (HtFloodReview *self);

gboolean ht_flood_review_is_playing (HtFloodReview *self);
void ht_flood_review_set_playing (HtFloodReview *self, gboolean playing);
