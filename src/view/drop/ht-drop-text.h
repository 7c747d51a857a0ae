/* Color Drop's states and scores in words. The caller owns each string that is not const. */

#pragma once

#include "rules/drop/ht-drop.h"
#include "view/records/ht-score-text.h"

extern const HtScoreWording ht_drop_score_wording;

const char *ht_drop_text_mode (HtDropMode mode);
char *ht_drop_text_level (HtDropMode mode, guint level);
char *ht_drop_text_group (guint size);
char *ht_drop_text_progress (const HtDrop *game);
char *ht_drop_text_plays (const HtDrop *game);
char *ht_drop_text_total (const HtDrop *game);

/* For the card on Home. @best is the first high score, or NULL. */
char *ht_drop_text_standing (HtGameModel *model, HtResult *best);
