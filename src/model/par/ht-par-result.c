#include "model/par/ht-par-result.h"

#define WINS_TO_OUTGROW 2
/* They may have other games between them, but not more than this. */
#define OUTGROW_WITHIN 20

struct _HtParResult
{
  HtResult parent_instance;

  HtParFigures figures;
};

G_DEFINE_FINAL_TYPE (HtParResult, ht_par_result, HT_TYPE_RESULT)

const HtParFigures *
ht_par_result_get_figures (HtResult *result)
{
  g_return_val_if_fail (HT_IS_PAR_RESULT (result), NULL);

  return &HT_PAR_RESULT (result)->figures;
}

static void
ht_par_result_judge (HtResult *result, HtOutcome *outcome, gboolean tried)
{
  const HtParFigures *figures = &HT_PAR_RESULT (result)->figures;

  /* A random board comes round again only by chance, unless it was restarted. */
  outcome->retry |= tried && figures->source.origin != HT_ORIGIN_RANDOM;
  /* The table of a pack is the second copy of its progress, so there the stars come first. */
  if (outcome->won && figures->source.origin == HT_ORIGIN_PACK)
    outcome->rank = (HtRank){ 4,
                              { ht_par_figures_get_excess (figures), outcome->hinted,
                                outcome->undos, outcome->milliseconds } };
  else if (outcome->won && ht_par_source_is_scored (&figures->source))
    outcome->rank =
        (HtRank){ 5,
                  { outcome->hinted, !figures->proven, ht_par_figures_get_excess (figures),
                    outcome->undos, outcome->milliseconds } };
}

static gboolean
ht_par_result_measure (HtResult *result, guint *value)
{
  const HtOutcome *outcome = ht_result_get_outcome (result);

  *value = ht_par_figures_get_excess (&HT_PAR_RESULT (result)->figures);
  return outcome->won && !outcome->retry && !outcome->hinted
         && ht_par_source_is_scored (&HT_PAR_RESULT (result)->figures.source);
}

static guint
ht_par_result_get_score (HtResult *result)
{
  return HT_PAR_RESULT (result)->figures.moves;
}

static HtRating
ht_par_result_rate_win (HtResult *result)
{
  const HtParFigures *figures = &HT_PAR_RESULT (result)->figures;

  return figures->moves > 0 ? ht_rate_win (figures->moves, figures->par) : HT_RATING_NONE;
}

static gboolean
ht_par_result_is_progress (HtResult *result)
{
  return HT_PAR_RESULT (result)->figures.source.origin == HT_ORIGIN_PACK;
}

static char *
ht_par_result_dup_puzzle (HtResult *result)
{
  const HtParSource *source = &HT_PAR_RESULT (result)->figures.source;

  if (source->origin == HT_ORIGIN_DAILY && source->day != 0)
    return g_strdup_printf (HT_DAILY_PUZZLE "%u", source->day);
  if (ht_par_source_is_in_opened_pack (source))
    return g_strconcat (HT_OPENED_PREFIX, ht_result_get_outcome (result)->board, NULL);
  return source->origin == HT_ORIGIN_PACK ? g_strdup (ht_result_get_outcome (result)->board) : NULL;
}

static void
ht_par_result_class_init (HtParResultClass *klass)
{
  HT_RESULT_CLASS (klass)->judge = ht_par_result_judge;
  HT_RESULT_CLASS (klass)->measure = ht_par_result_measure;
  HT_RESULT_CLASS (klass)->get_score = ht_par_result_get_score;
  HT_RESULT_CLASS (klass)->rate_win = ht_par_result_rate_win;
  HT_RESULT_CLASS (klass)->is_progress = ht_par_result_is_progress;
  HT_RESULT_CLASS (klass)->dup_puzzle = ht_par_result_dup_puzzle;
}

static void
ht_par_result_init (HtParResult *self)
{
}

HtResult *
ht_par_result_new (const HtOutcome *outcome, const HtParFigures *figures)
{
  HtParResult *self;

  g_return_val_if_fail (outcome != NULL && figures != NULL, NULL);

  self = ht_result_new (HT_TYPE_PAR_RESULT, outcome);
  self->figures = *figures;
  return HT_RESULT (self);
}

guint
ht_par_figures_get_excess (const HtParFigures *figures)
{
  g_return_val_if_fail (figures != NULL, 0);

  return figures->moves - MIN (figures->moves, figures->par);
}

gboolean
ht_par_result_outgrows_level (HtResult *result, HtRecords *records)
{
  g_autoptr (GPtrArray) latest = NULL;
  const HtParSource *source;
  guint wins = 0;

  g_return_val_if_fail (HT_IS_PAR_RESULT (result) && HT_IS_RECORDS (records), FALSE);

  source = &HT_PAR_RESULT (result)->figures.source;
  if (!ht_result_get_outcome (result)->won || ht_result_get_outcome (result)->retry
      || source->origin != HT_ORIGIN_RANDOM || source->level >= HT_LEVEL_PERFECT)
    return FALSE;

  latest = ht_records_list (records, HT_RESULTS_LATEST, NULL, OUTGROW_WITHIN);
  for (guint i = 0; i < latest->len && wins < WINS_TO_OUTGROW; i++)
    {
      HtParResult *past = latest->pdata[i];
      const HtOutcome *outcome = ht_result_get_outcome (HT_RESULT (past));

      if (past->figures.source.origin != HT_ORIGIN_RANDOM || (outcome->retry && outcome->won))
        continue;
      if (!outcome->won || past->figures.source.level != source->level)
        break;
      wins++;
    }
  return wins == WINS_TO_OUTGROW;
}
