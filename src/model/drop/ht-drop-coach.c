#include "model/drop/ht-drop-coach.h"

#include "model/core/ht-task.h"
#include "solver/drop/ht-clear-advisor.h"
#include "solver/drop/ht-drop-planner.h"

struct _HtDropCoach
{
  GObject parent_instance;

  HtDropModel *model;
  GCancellable *planning;

  /* For Clear. Keeping the way means that whoever follows the hints always gets another. */
  HtClearLine way; /* from the deal to an empty board; of no length before the first question */
  guint n_back;    /* from the position to that way, if the coach is stuck; or 0 */
  gboolean can_go_back;
};

G_DEFINE_FINAL_TYPE (HtDropCoach, ht_drop_coach, G_TYPE_OBJECT)

enum
{
  PROP_CAN_GO_BACK = 1,
  N_PROPS
};

enum
{
  SIGNAL_HINTED,
  SIGNAL_STUCK,
  N_SIGNALS
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

typedef struct
{
  HtDropGrid dealt;
  HtClearLine played;
  HtClearLine way;
} Question;

gboolean
ht_drop_coach_can_go_back (HtDropCoach *self)
{
  g_return_val_if_fail (HT_IS_DROP_COACH (self), FALSE);

  return self->can_go_back;
}

static void
set_n_back (HtDropCoach *self, guint n_back)
{
  const HtDrop *game = ht_drop_model_get_position (self->model);
  gboolean lost =
      game != NULL && game->setup.mode == HT_DROP_CLEAR && ht_drop_is_over (game) && !game->won;

  self->n_back = n_back;
  ht_update_boolean (self, props[PROP_CAN_GO_BACK], &self->can_go_back, lost || n_back > 0);
}

static void
plan_in_thread (GTask *task, gpointer source, gpointer outlook, GCancellable *cancellable)
{
  g_task_return_int (task, ht_drop_plan (outlook, HT_DROP_HINT_DEPTH));
}

static void
on_planned (GObject *source, GAsyncResult *result, gpointer self)
{
  gssize cell = g_task_propagate_int (G_TASK (result), NULL);

  if (cell >= 0)
    g_signal_emit (self, signals[SIGNAL_HINTED], 0, (guint) cell);
}

static void
advise_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const HtSolverLimits limits = { .work = HT_CLEAR_HINT_WORK,
                                  .is_cancelled = ht_task_is_cancelled,
                                  .data = cancellable };
  Question *question = data;

  g_task_return_int (
      task, ht_clear_advise (&question->dealt, &question->played, &limits, &question->way));
}

/* Gives the hint after the first @played plays of the way. */
static void
resume_way (HtDropCoach *self, guint played)
{
  if (played < ht_drop_model_get_attempt (self->model)->played)
    ht_drop_model_rewind (self->model, played);
  g_signal_emit (self, signals[SIGNAL_HINTED], 0, self->way.cells[played]);
}

static void
on_advised (GObject *source, GAsyncResult *result, gpointer data)
{
  const Question *question = g_task_get_task_data (G_TASK (result));
  gssize good = g_task_propagate_int (G_TASK (result), NULL);
  HtDropCoach *self = data;

  if (good < 0)
    return;
  self->way = question->way;
  /* A lost game has no hint, so the question was for the way back. */
  if (good == question->played.length || ht_game_model_is_over (HT_GAME_MODEL (self->model)))
    {
      resume_way (self, good);
      return;
    }
  set_n_back (self, question->played.length - good);
  g_signal_emit (self, signals[SIGNAL_STUCK], 0, self->n_back);
}

/* Takes @question. */
static void
ask (HtDropCoach *self, gpointer question, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = NULL;

  ht_game_model_note_help (HT_GAME_MODEL (self->model));
  task = ht_task_replace (&self->planning, done, self);
  g_task_set_task_data (task, question, g_free);
  g_task_run_in_thread (task, work);
}

static void
ask_for_way (HtDropCoach *self)
{
  const HtDropAttempt *attempt = ht_drop_model_get_attempt (self->model);
  Question *question = g_new0 (Question, 1);

  question->dealt = ht_clear_deal (&attempt->setup, attempt->seed, &question->way);
  if (self->way.length > 0)
    question->way = self->way;
  for (; question->played.length < attempt->played; question->played.length++)
    question->played.cells[question->played.length] = attempt->plays->data[question->played.length];
  ask (self, question, advise_in_thread, on_advised);
}

void
ht_drop_coach_request_hint (HtDropCoach *self)
{
  const HtDrop *game;
  HtDropOutlook outlook;

  g_return_if_fail (HT_IS_DROP_COACH (self));
  g_return_if_fail (ht_game_model_is_playable (HT_GAME_MODEL (self->model)));

  game = ht_drop_model_get_position (self->model);
  if (self->n_back > 0)
    {
      g_signal_emit (self, signals[SIGNAL_STUCK], 0, self->n_back);
    }
  else if (game->setup.mode == HT_DROP_CLEAR)
    {
      ask_for_way (self);
    }
  else
    {
      outlook = ht_drop_get_outlook (game);
      ask (self, g_memdup2 (&outlook, sizeof outlook), plan_in_thread, on_planned);
    }
}

void
ht_drop_coach_go_back (HtDropCoach *self)
{
  g_return_if_fail (ht_drop_coach_can_go_back (self));

  if (self->n_back > 0)
    resume_way (self, ht_drop_model_get_attempt (self->model)->played - self->n_back);
  else
    ask_for_way (self);
}

static void
on_position_changed (HtDropCoach *self)
{
  ht_cancel (&self->planning);
  set_n_back (self, 0);
}

static void
on_started (HtDropCoach *self)
{
  self->way.length = 0;
}

static void
ht_drop_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_CAN_GO_BACK:
      g_value_set_boolean (value, HT_DROP_COACH (object)->can_go_back);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_drop_coach_finalize (GObject *object)
{
  ht_cancel (&HT_DROP_COACH (object)->planning);
  g_object_unref (HT_DROP_COACH (object)->model);
  G_OBJECT_CLASS (ht_drop_coach_parent_class)->finalize (object);
}

static void
ht_drop_coach_class_init (HtDropCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_drop_coach_get_property;
  object_class->finalize = ht_drop_coach_finalize;

  props[PROP_CAN_GO_BACK] = g_param_spec_boolean ("can-go-back", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_HINTED] = g_signal_new ("hinted", HT_TYPE_DROP_COACH, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_STUCK] = g_signal_new ("stuck", HT_TYPE_DROP_COACH, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ht_drop_coach_init (HtDropCoach *self)
{
}

HtDropCoach *
ht_drop_coach_new (HtDropModel *model)
{
  HtDropCoach *self;

  g_return_val_if_fail (HT_IS_DROP_MODEL (model), NULL);

  self = g_object_new (HT_TYPE_DROP_COACH, NULL);
  self->model = g_object_ref (model);
  g_signal_connect_object (model, "notify::position", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  on_position_changed (self);
  return self;
}
