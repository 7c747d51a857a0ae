/* Color Drop's states and scores in words. The caller owns each string that is not const. */

#pragma once

#include "rules/drop/ht-drop.h"
#include "view/records/ht-score-text.h"

extern const HtScoreWording ht_drop_score_wording;

const char *ht_drop_text_mode (HtDropMode mode);
char *ht_drop_text_size (guint size);

char *ht_drop_text_hint (const char *play);

/* The level, or in Clear the size and the colors. */
char *ht_drop_text_stage (const HtDrop *game);

/* What playing @cell would give, or why it gives nothing. */
char *ht_drop_text_worth (const HtDrop *game, guint cell);
char *ht_drop_text_play (const HtDropPlay *play);

char *ht_drop_text_progress (const HtDrop *game);
char *ht_drop_text_plays (const HtDrop *game);

/* The colors in play, for screen readers. */
char *ht_drop_text_colors (const HtDrop *game);

/* For a level after the first: the praise for the last one, and what this one brings. */
char *ht_drop_text_level_cleared (const HtDrop *game);
char *ht_drop_text_level_ahead (const HtDrop *game);

const char *ht_drop_text_ending (HtDropMode mode, gboolean won);

/* For the card on Home. @best is the first high score, or NULL. */
char *ht_drop_text_card (HtGameModel *model, HtResult *best);
