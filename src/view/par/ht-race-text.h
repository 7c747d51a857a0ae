/* Words for the player's route beside a friend's. The caller owns what is not const. */

#pragma once

#include "model/par/ht-race.h"

const char *ht_race_text_name (HtRacer racer, gboolean helped);

/* The sentence on who got ahead, and when. */
char *ht_race_text_verdict (const HtRaceVerdict *verdict);

/* The mark on that move, which points to the upper or the lower of two rows, and its key. Both are
 * NULL if there is no such move. */
const char *ht_race_text_mark (const HtRaceVerdict *verdict);
char *ht_race_text_key (const HtRaceVerdict *verdict);

/* What both did with the move that has @index others before it. */
char *ht_race_text_moves (HtRace *race, guint index);
