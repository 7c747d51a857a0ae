#include "model/flood/rush/ht-rush-result.h"

struct _HtRushResult
{
  HtResult parent_instance;

  guint solved;
  guint mistakes;
};

G_DEFINE_FINAL_TYPE (HtRushResult, ht_rush_result, HT_TYPE_RESULT)

guint
ht_rush_result_get_mistakes (HtResult *result)
{
  g_return_val_if_fail (HT_IS_RUSH_RESULT (result), 0);

  return HT_RUSH_RESULT (result)->mistakes;
}

/* An empty run is no high score, so that beating it is no record. */
static void
ht_rush_result_judge (HtResult *result, HtOutcome *outcome, gboolean tried)
{
  const HtRushResult *self = HT_RUSH_RESULT (result);

  if (self->solved > 0)
    outcome->rank = (HtRank){ 2, { -(gint64) self->solved, self->mistakes } };
}

static guint
ht_rush_result_get_score (HtResult *result)
{
  return HT_RUSH_RESULT (result)->solved;
}

static gboolean
ht_rush_result_measure (HtResult *result, guint *value)
{
  *value = ht_rush_result_get_score (result);
  return TRUE;
}

static void
ht_rush_result_class_init (HtRushResultClass *klass)
{
  HT_RESULT_CLASS (klass)->judge = ht_rush_result_judge;
  HT_RESULT_CLASS (klass)->measure = ht_rush_result_measure;
  HT_RESULT_CLASS (klass)->get_score = ht_rush_result_get_score;
}

static void
ht_rush_result_init (HtRushResult *self)
{
}

HtResult *
ht_rush_result_new (const HtOutcome *outcome, guint solved, guint mistakes)
{
  HtRushResult *self;

  g_return_val_if_fail (outcome != NULL, NULL);

  self = ht_result_new (HT_TYPE_RUSH_RESULT, outcome);
  self->solved = solved;
  self->mistakes = mistakes;
  return HT_RESULT (self);
}
