/* Figures on all finished attempts at one game. */

#pragma once

#include "model/ht-game-model.h"

/* The average is over this many of the latest measured games. */
#define HT_ROLLING_WINDOW 10

typedef struct
{
  gint64 time;
  guint value;
  double average;
} HtSample;

typedef struct
{
  guint played;
  guint won;
  guint streak; /* wins in a row, up to the last game */
  guint best_streak;
  GArray *samples; /* of HtSample, oldest first: what the model's measure() gives */
} HtStatistics;

/* The caller owns the result. */
HtStatistics *ht_statistics_new (HtGameModel *model);
void ht_statistics_free (HtStatistics *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtStatistics, ht_statistics_free)
