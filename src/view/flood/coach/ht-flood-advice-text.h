/* The coach and the review in words, which never claim more than the solver has proven. The caller
 * owns each string. */

#pragma once

#include "model/flood/coach/ht-flood-coach.h"
#include "model/flood/coach/ht-flood-practice.h"

char *ht_advice_text_title (const HtAdvice *advice, const HtMoveInsight *insight);
char *ht_advice_text_detail (const HtAdvice *advice, const HtMoveInsight *insight);

/* About the selected move of an open review. */
char *ht_review_text_title (HtFloodReview *review);
char *ht_review_text_detail (HtFloodReview *review);

/* About all its moves. */
char *ht_review_text_summary (HtFloodReview *review);

char *ht_practice_text_title (const HtPracticeRound *round);
char *ht_practice_text_detail (const HtPracticeRound *round);
