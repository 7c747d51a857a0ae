#include "rules/flood/train/ht-skill.h"

#include <math.h>

#define FIRST_DEVIATION 300
#define PROVISIONAL_DEVIATION 110
#define VOLATILITY 0.05
#define TAU 0.5

/* The rating of a puzzle is only a model's guess. */
#define PUZZLE_DEVIATION 80

/* Whoever fails or solves everything ends up here. */
#define LOWEST 400
#define HIGHEST 3000

HtGlicko
ht_skill_start (void)
{
  return (HtGlicko){ HT_FIRST_RATING, FIRST_DEVIATION, VOLATILITY };
}

HtGlicko
ht_skill_update (HtGlicko player, guint puzzle_rating, gboolean solved)
{
  const HtGlickoGame game = { MIN (puzzle_rating, HIGHEST), PUZZLE_DEVIATION, solved ? 1 : 0 };
  const HtGlicko after = ht_glicko_update (player, &game, 1, TAU);

  return (HtGlicko){ CLAMP (after.rating, LOWEST, HIGHEST), MIN (after.deviation, FIRST_DEVIATION),
                     MIN (after.volatility, 2 * VOLATILITY) };
}

gboolean
ht_skill_is_provisional (HtGlicko player)
{
  return player.deviation > PROVISIONAL_DEVIATION;
}

guint
ht_skill_aim (HtGlicko player, HtStretch stretch)
{
  static const double odds[] = {
    [HT_STRETCH_EASIER] = 5,
    [HT_STRETCH_NORMAL] = 2,
    [HT_STRETCH_HARDER] = 2.0 / 3,
  };

  return (guint) lround (player.rating - 400 * log10 (odds[stretch]));
}
