/* Mosaic in words. The caller owns each string that is not const. */

#pragma once

#include "model/par/ht-par-attempt.h"
#include "view/records/ht-score-text.h"

/* Of an HtMosaicDifficulty. */
const char *ht_mosaic_text_difficulty (guint difficulty);

char *ht_mosaic_text_subtitle (const HtBoard *puzzle, const HtParSource *source, gboolean brief);

/* What the marks of @move at @position mean. */
char *ht_mosaic_text_marks (const HtBoard *position, HtMove move);

extern const HtScoreWording ht_mosaic_score_wording;
