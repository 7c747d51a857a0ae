#include "model/par/ht-par-coach.h"

typedef enum
{
  TASK_NONE,
  TASK_HINT,
  TASK_REWIND
} Task;

typedef struct
{
  HtParModel *model; /* owned by the parent class */
  HtAnalysis *analysis;

  /* About the current position. */
  Task task;
  HtAdvice advice;
} HtParCoachPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (HtParCoach, ht_par_coach, HT_TYPE_COACH)

static HtParCoachPrivate *
get_private (HtParCoach *self)
{
  return ht_par_coach_get_instance_private (self);
}

static const HtParGame *
get_game (HtParCoach *self)
{
  return ht_par_model_get_attempt (get_private (self)->model)->game;
}

const HtAdvice *
ht_par_coach_get_advice (HtParCoach *self)
{
  g_return_val_if_fail (HT_IS_PAR_COACH (self), NULL);

  return &get_private (self)->advice;
}

HtAdvice
ht_par_coach_describe (HtParCoach *self)
{
  const HtParGame *game = get_game (self);
  const HtSolution *solution =
      ht_analysis_get_solution (get_private (self)->analysis, game->played);
  gboolean limited = game->played < game->limit;

  return (HtAdvice){
    .kind = limited && game->played + solution->lower_bound > game->limit ? HT_ADVICE_OUT_OF_REACH
                                                                          : HT_ADVICE_NONE,
    .move = solution->moves->len > 0 ? ht_solution_get_move (solution, 0) : (HtMove){ 0 },
    .moves_to_go = solution->moves->len,
    .certain = ht_solution_is_proven (solution),
    .over_limit = limited && game->played + solution->moves->len > game->limit,
  };
}

static void
update_way_back (HtParCoach *self)
{
  HtParCoachPrivate *priv = get_private (self);
  gboolean lost = ht_game_model_get_state (HT_GAME_MODEL (priv->model)) == HT_GAME_STATE_LOST;

  ht_coach_set_can_rewind (HT_COACH (self), (lost || priv->advice.over_limit)
                                                && ht_analysis_has_winnable (priv->analysis));
}

void
ht_par_coach_advise (HtParCoach *self, HtAdvice advice)
{
  HtParCoachPrivate *priv = get_private (self);
  gboolean is_news = priv->advice.kind != HT_ADVICE_NONE || advice.kind != HT_ADVICE_NONE;

  priv->task = TASK_NONE;

  priv->advice = advice;
  update_way_back (self);
  if (is_news)
    ht_coach_advise (HT_COACH (self));
}

static void
try_hint (HtParCoach *self)
{
  const HtParCoachClass *klass = HT_PAR_COACH_GET_CLASS (self);
  HtAdvice advice;

  if (!ht_analysis_request_solution (get_private (self)->analysis, get_game (self)->played))
    return;

  advice = ht_par_coach_describe (self);
  if (advice.kind == HT_ADVICE_NONE)
    advice.kind = HT_ADVICE_HINT;
  if (klass->explain == NULL || klass->explain (self, &advice))
    ht_par_coach_advise (self, advice);
}

static void
work (HtParCoach *self)
{
  HtParCoachPrivate *priv = get_private (self);
  guint position;

  if (priv->task == TASK_HINT)
    try_hint (self);

  else if (priv->task == TASK_REWIND
           && ht_analysis_request_last_winnable (priv->analysis, &position))
    {
      priv->task = TASK_NONE;
      ht_game_model_rewind (HT_GAME_MODEL (priv->model), position);
    }
}

static void
ht_par_coach_hint (HtCoach *coach)
{
  get_private (HT_PAR_COACH (coach))->task = TASK_HINT;
  work (HT_PAR_COACH (coach));
}

static void
ht_par_coach_rewind (HtCoach *coach)
{
  get_private (HT_PAR_COACH (coach))->task = TASK_REWIND;
  work (HT_PAR_COACH (coach));
}

static void
follow_game (HtParCoach *self)
{
  HtParCoachPrivate *priv = get_private (self);

  if (ht_game_model_is_dealt (HT_GAME_MODEL (priv->model)))
    ht_analysis_set_attempt (priv->analysis, ht_par_model_get_attempt (priv->model));
  update_way_back (self);
}

static void
ht_par_coach_forget (HtCoach *coach)
{
  HtParCoach *self = HT_PAR_COACH (coach);

  g_object_freeze_notify (G_OBJECT (self));
  follow_game (self);
  ht_par_coach_advise (self, (HtAdvice){ HT_ADVICE_NONE });
  g_object_thaw_notify (G_OBJECT (self));
}

static void
ht_par_coach_finalize (GObject *object)
{
  g_object_unref (get_private (HT_PAR_COACH (object))->analysis);
  G_OBJECT_CLASS (ht_par_coach_parent_class)->finalize (object);
}

static void
ht_par_coach_class_init (HtParCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_par_coach_finalize;
  HT_COACH_CLASS (klass)->hint = ht_par_coach_hint;
  HT_COACH_CLASS (klass)->forget = ht_par_coach_forget;
  HT_COACH_CLASS (klass)->rewind = ht_par_coach_rewind;
}

static void
ht_par_coach_init (HtParCoach *self)
{
}

gpointer
ht_par_coach_new (GType type, HtParModel *model, HtAnalysis *analysis)
{
  HtParCoach *self;

  g_return_val_if_fail (HT_IS_PAR_MODEL (model) && HT_IS_ANALYSIS (analysis), NULL);

  self = ht_coach_new (type, HT_GAME_MODEL (model));
  get_private (self)->model = model;
  get_private (self)->analysis = g_object_ref (analysis);
  g_signal_connect_object (model, "par-improved", G_CALLBACK (follow_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "progressed", G_CALLBACK (work), self, G_CONNECT_SWAPPED);
  follow_game (self);
  return self;
}
