#include "model/flood/coach/ht-flood-coach.h"

typedef enum
{
  TASK_NONE,
  TASK_HINT,
  TASK_JUDGE_MOVE,
  TASK_REWIND
} Task;

struct _HtFloodCoach
{
  HtCoach parent_instance;

  HtFloodModel *model; /* owned by the parent class */
  HtFloodAnalysis *analysis;
  gboolean live;

  /* About the current position. */
  Task task;
  HtAdvice advice;
};

G_DEFINE_FINAL_TYPE (HtFloodCoach, ht_flood_coach, HT_TYPE_COACH)

enum
{
  PROP_LIVE = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static const HtFloodGame *
get_game (HtFloodCoach *self)
{
  return ht_flood_model_get_attempt (self->model)->game;
}

const HtAdvice *
ht_flood_coach_get_advice (HtFloodCoach *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_COACH (self), NULL);

  return &self->advice;
}

/* How the current position stands, whose solution is known. */
static HtAdvice
describe (HtFloodCoach *self)
{
  const HtFloodGame *game = get_game (self);
  const HtSolution *solution = ht_flood_analysis_get_solution (self->analysis, game->played);
  gboolean limited = game->played < game->limit;

  return (HtAdvice){
    .kind = limited && game->played + solution->lower_bound > game->limit ? HT_ADVICE_OUT_OF_REACH
                                                                          : HT_ADVICE_NONE,
    .moves_to_go = solution->moves->len,
    .certain = ht_solution_is_proven (solution),
    .over_limit = limited && game->played + solution->moves->len > game->limit,
  };
}

static void
update_way_back (HtFloodCoach *self)
{
  gboolean lost = ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_LOST;

  ht_coach_set_can_rewind (HT_COACH (self), (lost || self->advice.over_limit)
                                                && ht_flood_analysis_has_winnable (self->analysis));
}

/* Takes the insight of @advice. */
static void
advise (HtFloodCoach *self, HtAdvice advice)
{
  gboolean is_news = self->advice.kind != HT_ADVICE_NONE || advice.kind != HT_ADVICE_NONE;

  self->task = TASK_NONE;
  g_clear_pointer (&self->advice.insight, ht_move_insight_free);
  self->advice = advice;
  update_way_back (self);
  if (is_news)
    ht_coach_advise (HT_COACH (self));
}

static void
try_hint (HtFloodCoach *self)
{
  guint position = get_game (self)->played;
  HtAdvice advice;

  if (!ht_flood_analysis_request_solution (self->analysis, position))
    return;

  advice = describe (self);
  if (advice.kind == HT_ADVICE_NONE)
    {
      guint color = ht_flood_analysis_get_solution (self->analysis, position)->moves->data[0];

      if (!ht_flood_analysis_request_choices (self->analysis, position))
        return;
      advice.kind = HT_ADVICE_HINT;
      advice.insight = ht_flood_analysis_dup_insight (self->analysis, position, color, G_MAXUINT);
    }
  advise (self, advice);
}

static void
try_judging (HtFloodCoach *self)
{
  const HtFloodGame *game = get_game (self);
  g_autoptr (HtMoveInsight) insight =
      ht_flood_analysis_request_insight (self->analysis, game->played - 1);
  HtAdvice advice;

  if (insight == NULL)
    return;

  advice = describe (self);
  /* A limit that could never be met is no news. */
  if (advice.kind == HT_ADVICE_OUT_OF_REACH && ht_flood_analysis_has_winnable (self->analysis))
    {
      if (game->played - 1 + insight->best_to_go > game->limit)
        g_clear_pointer (&insight, ht_move_insight_free);
    }
  else if (insight->cost != HT_COST_NONE)
    {
      advice.kind = HT_ADVICE_COSTLY_MOVE;
    }
  else
    {
      advice = (HtAdvice){ insight->only_one ? HT_ADVICE_ONLY_BEST : HT_ADVICE_NONE };
    }
  advice.insight = g_steal_pointer (&insight);
  advise (self, advice);
}

static void
work (HtFloodCoach *self)
{
  guint position;

  if (self->task == TASK_HINT)
    try_hint (self);
  else if (self->task == TASK_JUDGE_MOVE)
    try_judging (self);
  else if (self->task == TASK_REWIND
           && ht_flood_analysis_request_last_winnable (self->analysis, &position))
    {
      self->task = TASK_NONE;
      ht_game_model_rewind (HT_GAME_MODEL (self->model), position);
    }
}

static void
ht_flood_coach_hint (HtCoach *coach)
{
  HT_FLOOD_COACH (coach)->task = TASK_HINT;
  work (HT_FLOOD_COACH (coach));
}

static void
ht_flood_coach_rewind (HtCoach *coach)
{
  HT_FLOOD_COACH (coach)->task = TASK_REWIND;
  work (HT_FLOOD_COACH (coach));
}

static void
follow_game (HtFloodCoach *self)
{
  if (ht_game_model_is_dealt (HT_GAME_MODEL (self->model)))
    ht_flood_analysis_set_attempt (self->analysis, ht_flood_model_get_attempt (self->model));
  update_way_back (self);
}

static void
ht_flood_coach_forget (HtCoach *coach)
{
  HtFloodCoach *self = HT_FLOOD_COACH (coach);

  g_object_freeze_notify (G_OBJECT (self));
  follow_game (self);
  advise (self, (HtAdvice){ HT_ADVICE_NONE });
  g_object_thaw_notify (G_OBJECT (self));
}

/* Its silence after a good move is help too. */
static void
on_filled (HtFloodCoach *self)
{
  if (!self->live || !ht_game_model_is_playable (HT_GAME_MODEL (self->model)))
    return;

  ht_game_model_note_help (HT_GAME_MODEL (self->model));
  self->task = TASK_JUDGE_MOVE;
  work (self);
}

static void
ht_flood_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtFloodCoach *self = HT_FLOOD_COACH (object);

  switch (id)
    {
    case PROP_LIVE:
      g_value_set_boolean (value, self->live);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_coach_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HtFloodCoach *self = HT_FLOOD_COACH (object);

  switch (id)
    {
    case PROP_LIVE:
      ht_update_boolean (self, pspec, &self->live, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_flood_coach_finalize (GObject *object)
{
  g_clear_pointer (&HT_FLOOD_COACH (object)->advice.insight, ht_move_insight_free);
  g_object_unref (HT_FLOOD_COACH (object)->analysis);
  G_OBJECT_CLASS (ht_flood_coach_parent_class)->finalize (object);
}

static void
ht_flood_coach_class_init (HtFloodCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_flood_coach_get_property;
  object_class->set_property = ht_flood_coach_set_property;
  object_class->finalize = ht_flood_coach_finalize;
  HT_COACH_CLASS (klass)->hint = ht_flood_coach_hint;
  HT_COACH_CLASS (klass)->forget = ht_flood_coach_forget;
  HT_COACH_CLASS (klass)->rewind = ht_flood_coach_rewind;

  props[PROP_LIVE] = g_param_spec_boolean ("live", NULL, NULL, FALSE, HT_PARAM_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_flood_coach_init (HtFloodCoach *self)
{
}

HtFloodCoach *
ht_flood_coach_new (HtFloodModel *model, HtFloodAnalysis *analysis)
{
  HtFloodCoach *self;

  g_return_val_if_fail (HT_IS_FLOOD_MODEL (model) && HT_IS_FLOOD_ANALYSIS (analysis), NULL);

  self = ht_coach_new (HT_TYPE_FLOOD_COACH, HT_GAME_MODEL (model));
  self->model = model;
  self->analysis = g_object_ref (analysis);
  g_signal_connect_object (model, "par-improved", G_CALLBACK (follow_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "filled", G_CALLBACK (on_filled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "progressed", G_CALLBACK (work), self, G_CONNECT_SWAPPED);
  follow_game (self);
  return self;
}
