/* Flood-It's states in words. The caller owns each string that is not const. */

#pragma once

#include "model/flood/ht-flood-model.h"
#include "view/colors/ht-words.h"

const char *ht_flood_text_level (HtLevel level);
const char *ht_flood_text_start (HtStart start);
const char *ht_flood_text_outline (HtOutline outline);

char *ht_flood_text_size (const HtBoard *board);
char *ht_flood_text_board (guint width, guint height, guint n_colors, const char *last);
char *ht_flood_text_subtitle (const HtBoard *puzzle, const HtFloodSource *source, gboolean brief);

/* The two lines of the ending, for a game that is over. @result is NULL until it is recorded. */
char *ht_flood_text_result (HtFloodModel *model);
char *ht_flood_text_verdict (HtFloodModel *model, HtResult *result);

/* For a card on Home. */
char *ht_flood_text_card (HtGameModel *model, HtResult *best);

/* For screen readers: the moves, par and the size of the flood. */
char *ht_flood_text_status (HtFloodModel *model);

/* For screen readers: what a move did, and how the game stands. */
char *ht_flood_text_fill (const HtFloodAttempt *attempt, const HtFill *fill);
