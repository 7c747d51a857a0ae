#include "model/flood/ht-flood-coach.h"

typedef enum
{
  TASK_NONE,
  TASK_HINT,
  TASK_JUDGE_MOVE,
  TASK_GO_BACK
} Task;

struct _HtFloodCoach
{
  GObject parent_instance;

  HtFloodModel *model;
  HtFloodAnalysis *analysis;
  gboolean live;
  gboolean can_go_back;

  /* About the current position. */
  Task task;
  HtAdvice advice;
};

G_DEFINE_FINAL_TYPE (HtFloodCoach, ht_flood_coach, G_TYPE_OBJECT)

static HtAdvice *
copy_advice (const HtAdvice *advice)
{
  return g_memdup2 (advice, sizeof *advice);
}

G_DEFINE_BOXED_TYPE (HtAdvice, ht_advice, copy_advice, g_free)

enum
{
  PROP_ADVICE = 1,
  PROP_CAN_GO_BACK,
  PROP_LIVE,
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

gboolean
ht_flood_coach_can_go_back (HtFloodCoach *self)
{
  g_return_val_if_fail (HT_IS_FLOOD_COACH (self), FALSE);

  return self->can_go_back;
}

static HtAdvice
describe (HtFloodCoach *self, HtAdviceKind kind, guint position, const HtSolution *solution)
{
  const HtFloodGame *game = get_game (self);
  g_autoptr (HtBoard) board = ht_flood_game_dup_position (game, position);

  return (HtAdvice){
    .kind = kind,
    .color = solution->moves->data[0],
    .reason = ht_find_reason (board, solution),
    .moves_to_go = solution->moves->len,
    .certain = ht_solution_is_proven (solution),
    .over_limit = position < game->limit && position + solution->moves->len > game->limit,
  };
}

static void
update_way_back (HtFloodCoach *self)
{
  gboolean lost = ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_LOST;

  ht_update_boolean (self, props[PROP_CAN_GO_BACK], &self->can_go_back,
                     (lost || self->advice.over_limit)
                         && ht_flood_analysis_has_winnable (self->analysis));
}

static void
advise (HtFloodCoach *self, HtAdvice advice)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (self->advice.kind != HT_ADVICE_NONE || advice.kind != HT_ADVICE_NONE)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ADVICE]);
  self->task = TASK_NONE;
  self->advice = advice;
  update_way_back (self);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
try_hint (HtFloodCoach *self)
{
  const HtFloodGame *game = get_game (self);
  const HtSolution *solution;
  gboolean out_of_reach;

  if (!ht_flood_analysis_request_solution (self->analysis, game->played))
    return;
  solution = ht_flood_analysis_get_solution (self->analysis, game->played);
  out_of_reach = game->played < game->limit && game->played + solution->lower_bound > game->limit;
  advise (self, describe (self, out_of_reach ? HT_ADVICE_OUT_OF_REACH : HT_ADVICE_HINT,
                          game->played, solution));
}

static void
try_judging (HtFloodCoach *self)
{
  guint before = get_game (self)->played - 1;
  HtAdvice advice = { HT_ADVICE_NONE };
  HtCost cost;

  if (!ht_flood_analysis_request_cost (self->analysis, before))
    return;
  cost = ht_flood_analysis_get_cost (self->analysis, before);
  if (cost != HT_COST_NONE)
    advice = describe (self, HT_ADVICE_COSTLY_MOVE, before,
                       ht_flood_analysis_get_solution (self->analysis, before));
  advice.certain = cost == HT_COST_ONE_MOVE;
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
  else if (self->task == TASK_GO_BACK
           && ht_flood_analysis_request_last_winnable (self->analysis, &position))
    {
      self->task = TASK_NONE;
      ht_flood_model_rewind (self->model, position);
    }
}

static void
start (HtFloodCoach *self, Task task)
{
  ht_game_model_note_help (HT_GAME_MODEL (self->model));
  self->task = task;
  work (self);
}

void
ht_flood_coach_request_hint (HtFloodCoach *self)
{
  g_return_if_fail (HT_IS_FLOOD_COACH (self));

  if (ht_game_model_is_playable (HT_GAME_MODEL (self->model)))
    start (self, TASK_HINT);
}

void
ht_flood_coach_go_back (HtFloodCoach *self)
{
  g_return_if_fail (HT_IS_FLOOD_COACH (self));

  if (self->can_go_back)
    start (self, TASK_GO_BACK);
}

static void
follow_game (HtFloodCoach *self)
{
  if (ht_game_model_is_dealt (HT_GAME_MODEL (self->model)))
    ht_flood_analysis_set_attempt (self->analysis, ht_flood_model_get_attempt (self->model));
  update_way_back (self);
}

static void
on_position_left (HtFloodCoach *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  follow_game (self);
  advise (self, (HtAdvice){ HT_ADVICE_NONE });
  g_object_thaw_notify (G_OBJECT (self));
}

/* Its silence after a good move is help too. */
static void
on_filled (HtFloodCoach *self)
{
  if (self->live && ht_game_model_is_playable (HT_GAME_MODEL (self->model)))
    start (self, TASK_JUDGE_MOVE);
}

static void
ht_flood_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtFloodCoach *self = HT_FLOOD_COACH (object);

  switch (id)
    {
    case PROP_ADVICE:
      g_value_set_boxed (value, &self->advice);
      break;
    case PROP_CAN_GO_BACK:
      g_value_set_boolean (value, self->can_go_back);
      break;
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
  g_object_unref (HT_FLOOD_COACH (object)->analysis);
  g_object_unref (HT_FLOOD_COACH (object)->model);
  G_OBJECT_CLASS (ht_flood_coach_parent_class)->finalize (object);
}

static void
ht_flood_coach_class_init (HtFloodCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_flood_coach_get_property;
  object_class->set_property = ht_flood_coach_set_property;
  object_class->finalize = ht_flood_coach_finalize;

  props[PROP_ADVICE] = g_param_spec_boxed ("advice", NULL, NULL, HT_TYPE_ADVICE, HT_PARAM_READ);
  props[PROP_CAN_GO_BACK] = g_param_spec_boolean ("can-go-back", NULL, NULL, FALSE, HT_PARAM_READ);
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

  self = g_object_new (HT_TYPE_FLOOD_COACH, NULL);
  self->model = g_object_ref (model);
  self->analysis = g_object_ref (analysis);
  g_signal_connect_object (model, "notify::position", G_CALLBACK (on_position_left), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::dealt", G_CALLBACK (on_position_left), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "played-on", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "par-improved", G_CALLBACK (follow_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "filled", G_CALLBACK (on_filled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "progressed", G_CALLBACK (work), self, G_CONNECT_SWAPPED);
  follow_game (self);
  return self;
}
