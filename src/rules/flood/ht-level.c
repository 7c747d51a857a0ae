#include "config.h"

#include "rules/flood/ht-level.h"

#include <glib/gi18n.h>

#include "rules/flood/ht-flood-game.h"

#define TWO_STAR_SHARE 30
#define THREE_STAR_SHARE 10

static const struct
{
  const char *name;
  guint share;
} levels[HT_N_LEVELS] = {
  [HT_LEVEL_RELAXED] = { NC_ ("difficulty", "Relaxed"), 0 },
  [HT_LEVEL_EASY] = { NC_ ("difficulty", "Easy"), 50 },
  [HT_LEVEL_NORMAL] = { NC_ ("difficulty", "Normal"), 30 },
  [HT_LEVEL_HARD] = { NC_ ("difficulty", "Hard"), 15 },
  [HT_LEVEL_EXPERT] = { NC_ ("difficulty", "Expert"), 5 },
  [HT_LEVEL_PERFECT] = { NC_ ("difficulty", "Perfect"), 0 },
};

static guint
add_share (guint par, guint percent)
{
  return par + (par * percent + 99) / 100;
}

const char *
ht_level_get_name (HtLevel level)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "difficulty", levels[level].name);
}

guint
ht_level_get_share (HtLevel level)
{
  return levels[level].share;
}

guint
ht_level_get_limit (HtLevel level, guint par)
{
  return level == HT_LEVEL_RELAXED ? HT_NO_LIMIT : add_share (par, levels[level].share);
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
