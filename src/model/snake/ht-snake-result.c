#include "model/snake/ht-snake-result.h"

#include "rules/snake/ht-snake-game.h"

struct _HtSnakeResult
{
  HtResult parent_instance;

  HtSnakeFigures figures;
};

G_DEFINE_FINAL_TYPE (HtSnakeResult, ht_snake_result, HT_TYPE_RESULT)

const HtSnakeFigures *
ht_snake_result_get_figures (HtResult *result)
{
  g_return_val_if_fail (HT_IS_SNAKE_RESULT (result), NULL);

  return &HT_SNAKE_RESULT (result)->figures;
}

static void
ht_snake_result_judge (HtResult *result, HtOutcome *outcome, gboolean tried)
{
  const HtSnakeFigures *figures = &HT_SNAKE_RESULT (result)->figures;

  if (figures->rounds == 0)
    outcome->rank = (HtRank){ 2, { -(gint64) figures->length, figures->steps } };
  else if (outcome->won)
    outcome->rank = (HtRank){ 2, { figures->rounds, outcome->milliseconds } };
}

static guint
ht_snake_result_get_score (HtResult *result)
{
  const HtSnakeFigures *figures = &HT_SNAKE_RESULT (result)->figures;

  return figures->rounds == 0 ? figures->length : figures->wins;
}

static gboolean
ht_snake_result_measure (HtResult *result, guint *value)
{
  *value = ht_snake_result_get_score (result);
  return TRUE;
}

static HtRating
ht_snake_result_rate_win (HtResult *result)
{
  HtSnakeField field;
  HtSnakeLineup lineup;

  return ht_snake_table_parse (ht_result_get_outcome (result)->table, &field, &lineup)
             ? ht_snake_lineup_rate_win (lineup)
             : HT_RATING_NONE;
}

static void
ht_snake_result_class_init (HtSnakeResultClass *klass)
{
  HT_RESULT_CLASS (klass)->judge = ht_snake_result_judge;
  HT_RESULT_CLASS (klass)->measure = ht_snake_result_measure;
  HT_RESULT_CLASS (klass)->get_score = ht_snake_result_get_score;
  HT_RESULT_CLASS (klass)->rate_win = ht_snake_result_rate_win;
}

static void
ht_snake_result_init (HtSnakeResult *self)
{
}

HtResult *
ht_snake_result_new (const HtOutcome *outcome, const HtSnakeFigures *figures)
{
  HtSnakeResult *self;

  g_return_val_if_fail (outcome != NULL && figures != NULL, NULL);

  self = ht_result_new (HT_TYPE_SNAKE_RESULT, outcome);
  self->figures = *figures;
  return HT_RESULT (self);
}
