/* A drill in words. The caller owns each string. */

#pragma once

#include "model/flood/train/ht-drill.h"

/* "Rating 1,252" */
char *ht_drill_text_rating (guint rating);

/* Above the board: what is asked for, or that it is done; and the moves so far. */
char *ht_drill_text_task (const HtDrillStep *step);
char *ht_drill_text_aside (const HtDrillStep *step);

/* Below it. It may be empty. */
char *ht_drill_text_note (HtDrill *drill);

/* "+12", or "" while the rating is as it was. */
char *ht_drill_text_change (const HtDrillStep *step);

/* What a wrong move has cost. */
char *ht_drill_text_cost (HtDrill *drill);

/* Under the title. NULL if there is nothing to say. */
char *ht_drill_text_subtitle (HtDrill *drill);

/* When the next mistake is due, or where mistakes come from. */
char *ht_drill_text_rest (HtTraining *training);

/* "3 to revisit". */
char *ht_drill_text_due (guint n);
