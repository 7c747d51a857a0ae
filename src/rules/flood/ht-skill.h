/* How Train rates a player. Each puzzle is a game of Glicko-2 against its rating, and a rating
 * period of its own, so no clock has a say. */

#pragma once

#include "rules/flood/ht-glicko.h"

#define HT_FIRST_RATING 1100

/* The values are stored in the settings. */
typedef enum
{
  HT_CHALLENGE_EASIER,
  HT_CHALLENGE_NORMAL,
  HT_CHALLENGE_HARDER,
} HtChallenge;

HtGlicko ht_skill_start (void);
HtGlicko ht_skill_update (HtGlicko player, guint puzzle_rating, gboolean solved);

gboolean ht_skill_is_provisional (HtGlicko player);

/* The rating of the puzzles to deal. The player then solves five in six, two in three, or two in
 * five. */
guint ht_skill_aim (HtGlicko player, HtChallenge challenge);
