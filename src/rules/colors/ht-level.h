/* How par turns into a move limit, and a win into stars. */

#pragma once

#include <glib.h>

#include "rules/ht-rating.h"

#define HT_NO_LIMIT 0

/* The values are stored in the settings, in saved games and in the history. */
typedef enum
{
  HT_LEVEL_RELAXED,
  HT_LEVEL_EASY,
  HT_LEVEL_NORMAL,
  HT_LEVEL_HARD,
  HT_LEVEL_EXPERT,
  HT_LEVEL_PERFECT,
} HtLevel;

#define HT_N_LEVELS (HT_LEVEL_PERFECT + 1)

/* @nick is as in the settings. */
gboolean ht_level_parse (const char *nick, HtLevel *level);

/* The share of par that the level adds, in percent. Relaxed has none, as it has no limit. */
guint ht_level_get_share (HtLevel level);

/* Par plus the level's share, rounded up; or HT_NO_LIMIT. */
guint ht_level_get_limit (HtLevel level, guint par);

HtRating ht_rate_win (guint moves, guint par);
