#include "model/drop/ht-drop-result.h"

struct _HtDropResult
{
  HtResult parent_instance;

  HtDropFigures figures;
};

G_DEFINE_FINAL_TYPE (HtDropResult, ht_drop_result, HT_TYPE_RESULT)

const HtDropFigures *
ht_drop_result_get_figures (HtResult *result)
{
  g_return_val_if_fail (HT_IS_DROP_RESULT (result), NULL);

  return &HT_DROP_RESULT (result)->figures;
}

static void
ht_drop_result_judge (HtResult *result, HtOutcome *outcome, gboolean tried)
{
  const HtDropFigures *figures = &HT_DROP_RESULT (result)->figures;

  outcome->retry = tried;
  outcome->rank =
      (HtRank){ 2, { outcome->undos > 0 || outcome->hinted, -(gint64) figures->points } };
}

static gboolean
ht_drop_result_measure (HtResult *result, gboolean first, guint *value)
{
  *value = HT_DROP_RESULT (result)->figures.points;
  return first && !ht_result_get_outcome (result)->retry && !ht_result_get_outcome (result)->hinted;
}

static guint
ht_drop_result_get_score (HtResult *result)
{
  return HT_DROP_RESULT (result)->figures.points;
}

static void
ht_drop_result_class_init (HtDropResultClass *klass)
{
  HT_RESULT_CLASS (klass)->judge = ht_drop_result_judge;
  HT_RESULT_CLASS (klass)->measure = ht_drop_result_measure;
  HT_RESULT_CLASS (klass)->get_score = ht_drop_result_get_score;
}

static void
ht_drop_result_init (HtDropResult *self)
{
}

HtResult *
ht_drop_result_new (const HtOutcome *outcome, const HtDropFigures *figures)
{
  HtDropResult *self;

  g_return_val_if_fail (outcome != NULL && figures != NULL, NULL);

  self = ht_result_new (HT_TYPE_DROP_RESULT, outcome);
  self->figures = *figures;
  return HT_RESULT (self);
}
