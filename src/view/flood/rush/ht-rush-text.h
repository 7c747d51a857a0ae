/* Rush in words. The caller owns each string that is not const. */

#pragma once

#include "model/flood/rush/ht-rush-model.h"
#include "view/records/ht-score-text.h"

const char *ht_rush_text_mode (HtRushMode mode);

char *ht_rush_text_solved (guint solved);
char *ht_rush_text_clock (const HtRushRun *run);
char *ht_rush_text_seconds_left (const HtRushRun *run);
char *ht_rush_text_mistakes_left (const HtRushRun *run);

/* What the player is to do, or how the last move was judged. */
char *ht_rush_text_headline (HtRushModel *model);

/* Why a run is over. */
char *ht_rush_text_end (HtRushModel *model);

/* For screen readers: the headline, and the figures but for the time. */
char *ht_rush_text_status (HtRushModel *model);

/* An HtCardStatusFunc. */
char *ht_rush_text_card (HtGameModel *model, HtResult *best);

extern const HtScoreWording ht_rush_score_wording;
