/* What Progress concludes from where the player stands. */

#pragma once

#include "model/flood/train/ht-training.h"

typedef struct
{
  guint n_days; /* played */
  gboolean knows_first_lesson;
  guint n_rated; /* puzzles */
  gboolean is_provisional;
  guint n_due; /* mistakes */
  gboolean has_weakest;
  HtThemeScore weakest;
  gboolean is_daily_open; /* today's has not been played to an end */
  gboolean has_open_pack;
} HtStanding;

/* The most pressing first. */
typedef enum
{
  HT_NEXT_LESSON,
  HT_NEXT_MISTAKES,
  HT_NEXT_THEME,
  HT_NEXT_DAILY,
  HT_NEXT_FIRST_RATING,
  HT_NEXT_PACK,
  HT_NEXT_RATED,
} HtNextStep;

HtNextStep ht_standing_choose_step (const HtStanding *self);

#define HT_TREND_DAYS 30

typedef struct
{
  guint n_lately; /* puzzles in the last HT_TREND_DAYS */
  int change;     /* by those */
  guint highest;
} HtRatingTrend;

/* @history is that of an HtTraining. */
HtRatingTrend ht_rating_trend_find (const GArray *history, gint64 now);
