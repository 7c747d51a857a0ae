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

HtDropSetup
ht_drop_table_get_setup (const char *table)
{
  HtDropSetup setup = { HT_DROP_CLASSIC };

  ht_drop_setup_parse (&setup, table);
  return setup;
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
ht_drop_result_measure (HtResult *result, guint *value)
{
  *value = HT_DROP_RESULT (result)->figures.points;
  return !ht_result_get_outcome (result)->retry && !ht_result_get_outcome (result)->hinted;
}

static guint
ht_drop_result_get_score (HtResult *result)
{
  return HT_DROP_RESULT (result)->figures.points;
}

/* Any board of Clear can be emptied with enough help, so its rating says how little it took. */
static HtRating
ht_drop_result_rate_win (HtResult *result)
{
  const HtOutcome *outcome = ht_result_get_outcome (result);

  if (ht_drop_table_get_setup (outcome->table).mode != HT_DROP_CLEAR)
    return HT_RATING_CROWN;
  if (outcome->hinted)
    return HT_RATING_ONE_STAR;
  if (outcome->undos > 0)
    return HT_RATING_TWO_STARS;
  return outcome->retry ? HT_RATING_THREE_STARS : HT_RATING_CROWN;
}

static void
ht_drop_result_class_init (HtDropResultClass *klass)
{
  HT_RESULT_CLASS (klass)->judge = ht_drop_result_judge;
  HT_RESULT_CLASS (klass)->measure = ht_drop_result_measure;
  HT_RESULT_CLASS (klass)->get_score = ht_drop_result_get_score;
  HT_RESULT_CLASS (klass)->rate_win = ht_drop_result_rate_win;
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
