/* How Train rates a player. Each puzzle is a game of Glicko-2 against its rating, and a rating
 * period of its own, so no clock has a say. */

#pragma once

#include "rules/flood/train/ht-glicko.h"

#define HT_FIRST_RATING 1100

/* How far the puzzles are from the player's rating. The setting "challenge" has the values. */
typedef enum
{
  HT_STRETCH_EASIER,
  HT_STRETCH_NORMAL,
  HT_STRETCH_HARDER,
} HtStretch;

HtGlicko ht_skill_start (void);
HtGlicko ht_skill_update (HtGlicko player, guint puzzle_rating, gboolean solved);

gboolean ht_skill_is_provisional (HtGlicko player);

/* The rating of the puzzles to deal. The player then solves five in six, two in three, or two in
 * five. */
guint ht_skill_aim (HtGlicko player, HtStretch stretch);
