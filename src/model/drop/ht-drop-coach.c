#include "model/drop/ht-drop-coach.h"

#include "solver/drop/ht-drop-planner.h"

struct _HtDropCoach
{
  GObject parent_instance;

  HtDropModel *model;
  GCancellable *planning;
};

G_DEFINE_FINAL_TYPE (HtDropCoach, ht_drop_coach, G_TYPE_OBJECT)

static guint hinted_signal;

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
    g_signal_emit (self, hinted_signal, 0, (guint) cell);
}

static void
stop_planning (HtDropCoach *self)
{
  ht_cancel (&self->planning);
}

void
ht_drop_coach_request_hint (HtDropCoach *self)
{
  g_autoptr (GTask) task = NULL;
  HtDropOutlook outlook;

  g_return_if_fail (HT_IS_DROP_COACH (self));
  g_return_if_fail (ht_game_model_is_playable (HT_GAME_MODEL (self->model)));

  outlook = ht_drop_get_outlook (ht_drop_model_get_position (self->model));
  ht_game_model_note_help (HT_GAME_MODEL (self->model));
  stop_planning (self);
  self->planning = g_cancellable_new ();
  task = g_task_new (NULL, self->planning, on_planned, self);
  g_task_set_task_data (task, g_memdup2 (&outlook, sizeof outlook), g_free);
  g_task_run_in_thread (task, plan_in_thread);
}

static void
ht_drop_coach_finalize (GObject *object)
{
  stop_planning (HT_DROP_COACH (object));
  g_object_unref (HT_DROP_COACH (object)->model);
  G_OBJECT_CLASS (ht_drop_coach_parent_class)->finalize (object);
}

static void
ht_drop_coach_class_init (HtDropCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_drop_coach_finalize;

  hinted_signal = g_signal_new ("hinted", HT_TYPE_DROP_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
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
  g_signal_connect_object (model, "notify::position", G_CALLBACK (stop_planning), self,
                           G_CONNECT_SWAPPED);
  return self;
}
