#include "rules/colors/ht-level.h"

#define TWO_STAR_SHARE 30
#define THREE_STAR_SHARE 10

static const guint shares[HT_N_LEVELS] = {
  [HT_LEVEL_EASY] = 50,
  [HT_LEVEL_NORMAL] = 30,
  [HT_LEVEL_HARD] = 15,
  [HT_LEVEL_EXPERT] = 5,
};

static guint
add_share (guint par, guint percent)
{
  return par + (par * percent + 99) / 100;
}

gboolean
ht_level_parse (const char *nick, HtLevel *level)
{
  static const char *const nicks[HT_N_LEVELS] = { "relaxed", "easy",   "normal",
                                                  "hard",    "expert", "perfect" };

  for (*level = 0; *level < HT_N_LEVELS; (*level)++)
    if (g_str_equal (nick, nicks[*level]))
      return TRUE;
  return FALSE;
}

guint
ht_level_get_share (HtLevel level)
{
  return shares[level];
}

guint
ht_level_get_limit (HtLevel level, guint par)
{
  return level == HT_LEVEL_RELAXED ? HT_NO_LIMIT : add_share (par, shares[level]);
}

HtRating
ht_rate_win (guint moves, guint par)
{
  if (moves <= par)
    return HT_RATING_CROWN;
  /* Shares round up as limits do, so a win on Normal always earns two stars. */
  if (moves <= add_share (par, THREE_STAR_SHARE))
    return HT_RATING_THREE_STARS;
  if (moves <= add_share (par, TWO_STAR_SHARE))
    return HT_RATING_TWO_STARS;
  return HT_RATING_ONE_STAR;
}
