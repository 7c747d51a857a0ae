/* A game for par in words, which never claim more than the solver has proven. The caller owns each
 * string that is not const. */

#pragma once

#include "model/par/ht-par-coach.h"
#include "model/par/ht-par-review.h"
#include "view/colors/ht-words.h"

const char *ht_par_text_level (HtLevel level);

/* Its sides and colors, or the regions of a Mosaic. */
char *ht_par_text_size (const HtBoard *board);

/* The two lines of the ending, for a game that is over. @result is NULL until it is recorded. */
char *ht_par_text_result (HtParModel *model);
char *ht_par_text_route (const HtParGame *route);
char *ht_par_text_verdict (HtParModel *model, HtResult *result);

/* For a card on Home. */
char *ht_par_text_card (HtGameModel *model, HtResult *best);

/* For screen readers: the moves, par and how far the board is; and what a move did. */
char *ht_par_text_status (HtParModel *model);
char *ht_par_text_fill (HtParModel *model, const HtFill *fill);

/* The title of a hint or of a limit that is out of reach; and the detail of advice that is over the
 * limit. */
char *ht_par_text_advice (const HtAdvice *advice);
char *ht_par_text_shortfall (const HtAdvice *advice);

/* The captions of a move beside a better one. */
char *ht_par_text_played (guint color);
char *ht_par_text_better (const guint8 *colors, guint n_colors, gboolean certain);
char *ht_par_text_finish (guint moves, gboolean certain);

/* The title of the move at @step in a review; and a sentence if the selected one lost the game, or
 * else NULL. */
char *ht_par_text_grade (guint step, HtCost cost, gboolean certain);
char *ht_par_text_consequence (HtParReview *review);

/* The title while the solution is shown. */
char *ht_par_text_step (guint step, guint n_steps);

/* About all its moves: how many cost any; and that not all is proven, or else "". */
char *ht_par_text_count (HtParReview *review);
char *ht_par_text_doubt (HtParReview *review);
