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
  gboolean just_moved;

  /* The task and the advice are about this position. */
  guint64 revision;
  Task task;
  HtAdvice advice;
};

G_DEFINE_FINAL_TYPE (HtFloodCoach, ht_flood_coach, G_TYPE_OBJECT)

static guint changed_signal;

static const HtFloodGame *
get_game (HtFloodCoach *self)
{
  return ht_flood_model_get_attempt (self->model)->game;
}

const HtAdvice *
ht_flood_coach_get_advice (HtFloodCoach *self)
{
  return &self->advice;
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
advise (HtFloodCoach *self, HtAdvice advice)
{
  self->task = TASK_NONE;
  self->advice = advice;
  g_signal_emit (self, changed_signal, 0);
}

static void
try_hint (HtFloodCoach *self)
{
  const HtFloodGame *game = get_game (self);
  const HtSolution *solution = ht_flood_analysis_solve (self->analysis, game->played);

  if (solution == NULL)
    return;
  advise (self,
          describe (self,
                    game->played < game->limit && game->played + solution->lower_bound > game->limit
                        ? HT_ADVICE_OUT_OF_REACH
                        : HT_ADVICE_HINT,
                    game->played, solution));
}

static void
try_judging (HtFloodCoach *self)
{
  guint before = get_game (self)->played - 1;
  HtCost cost = ht_flood_analysis_get_cost (self->analysis, before);
  HtAdvice advice = { HT_ADVICE_NONE };

  if (cost == HT_COST_PENDING)
    return;
  if (cost != HT_COST_NONE)
    advice = describe (self, HT_ADVICE_COSTLY_MOVE, before,
                       ht_flood_analysis_solve (self->analysis, before));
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
           && ht_flood_analysis_find_last_winnable (self->analysis, &position))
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
  if (ht_game_model_is_playable (HT_GAME_MODEL (self->model)))
    start (self, TASK_HINT);
}

void
ht_flood_coach_set_live (HtFloodCoach *self, gboolean live)
{
  self->live = live;
}

gboolean
ht_flood_coach_can_go_back (HtFloodCoach *self)
{
  return (self->advice.over_limit
          || ht_game_model_get_state (HT_GAME_MODEL (self->model)) == HT_GAME_STATE_LOST)
         && ht_flood_analysis_has_winnable (self->analysis);
}

void
ht_flood_coach_go_back (HtFloodCoach *self)
{
  if (ht_flood_coach_can_go_back (self))
    start (self, TASK_GO_BACK);
}

static void
on_filled (HtFloodCoach *self)
{
  self->just_moved = TRUE;
}

static void
on_model_changed (HtFloodCoach *self)
{
  gboolean judge =
      self->live && self->just_moved && ht_game_model_is_playable (HT_GAME_MODEL (self->model));

  if (self->revision == ht_flood_model_get_revision (self->model))
    return;
  self->revision = ht_flood_model_get_revision (self->model);
  self->just_moved = FALSE;
  advise (self, (HtAdvice){ HT_ADVICE_NONE });

  /* Its silence after a good move is help too. */
  if (judge)
    start (self, TASK_JUDGE_MOVE);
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
  G_OBJECT_CLASS (klass)->finalize = ht_flood_coach_finalize;

  changed_signal = g_signal_new ("changed", HT_TYPE_FLOOD_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ht_flood_coach_init (HtFloodCoach *self)
{
}

HtFloodCoach *
ht_flood_coach_new (HtFloodModel *model, HtFloodAnalysis *analysis)
{
  HtFloodCoach *self = g_object_new (HT_TYPE_FLOOD_COACH, NULL);

  self->model = g_object_ref (model);
  self->analysis = g_object_ref (analysis);
  self->revision = ht_flood_model_get_revision (model);
  g_signal_connect_object (model, "filled", G_CALLBACK (on_filled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "changed", G_CALLBACK (on_model_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (analysis, "progressed", G_CALLBACK (work), self, G_CONNECT_SWAPPED);
  return self;
}
