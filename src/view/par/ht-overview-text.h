/* A whole game in one sentence, which claims no more than is known so far. */

#pragma once

#include "model/par/ht-par-review.h"

/* @review is open on the player's moves. The caller owns the string. */
char *ht_overview_text (HtParReview *review);
