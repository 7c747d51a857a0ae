#include "model/progress/ht-standing.h"

/* Someone who has come back on another day needs no lesson on the rules. */
static gboolean
is_newcomer (const HtStanding *self)
{
  return !self->knows_first_lesson && self->n_days <= 1 && self->n_rated == 0;
}

/* Puzzles are chosen so that two in three are solved. Some theme is always the weakest, and would
 * keep all else from its turn. An untried one comes from the mistakes of games. */
static gboolean
needs_work (HtThemeScore theme)
{
  return theme.tried == 0 || ht_theme_score_is_weak (theme);
}

HtNextStep
ht_standing_choose_step (const HtStanding *self)
{
  if (is_newcomer (self))
    return HT_NEXT_LESSON;
  if (self->n_due > 0)
    return HT_NEXT_MISTAKES;
  if (self->has_weakest && needs_work (self->weakest))
    return HT_NEXT_THEME;
  if (self->is_daily_open)
    return HT_NEXT_DAILY;
  if (self->is_provisional)
    return HT_NEXT_FIRST_RATING;
  return self->has_open_pack ? HT_NEXT_PACK : HT_NEXT_RATED;
}

HtRatingTrend
ht_rating_trend_find (const GArray *history, gint64 now)
{
  HtRatingTrend trend = { 0 };
  guint before = HT_FIRST_RATING;

  for (guint i = 0; i < history->len; i++)
    {
      const HtRatingPoint *point = &g_array_index (history, HtRatingPoint, i);

      trend.n_lately++;
      if (point->time < now - HT_TREND_DAYS * G_TIME_SPAN_DAY)
        {
          trend.n_lately = 0;
          before = point->rating;
        }
      trend.change = (int) point->rating - (int) before;
      trend.highest = MAX (trend.highest, point->rating);
    }
  return trend;
}
