#include "model/core/ht-coach.h"

#include "model/core/ht-task.h"

typedef struct
{
  HtGameModel *model;
  GCancellable *task;
  gboolean can_rewind;
} HtCoachPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtCoach, ht_coach, G_TYPE_OBJECT)

enum
{
  PROP_CAN_REWIND = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint advised_signal;

static HtCoachPrivate *
get_private (HtCoach *self)
{
  return ht_coach_get_instance_private (self);
}

HtGameModel *
ht_coach_get_model (HtCoach *self)
{
  g_return_val_if_fail (HT_IS_COACH (self), NULL);

  return get_private (self)->model;
}

GCancellable **
ht_coach_get_task (HtCoach *self)
{
  g_return_val_if_fail (HT_IS_COACH (self), NULL);

  return &get_private (self)->task;
}

gboolean
ht_coach_can_rewind (HtCoach *self)
{
  g_return_val_if_fail (HT_IS_COACH (self), FALSE);

  return get_private (self)->can_rewind;
}

void
ht_coach_set_can_rewind (HtCoach *self, gboolean can_rewind)
{
  g_return_if_fail (HT_IS_COACH (self));

  ht_update_boolean (self, props[PROP_CAN_REWIND], &get_private (self)->can_rewind, can_rewind);
}

void
ht_coach_hint (HtCoach *self)
{
  if (!ht_game_model_is_asking (ht_coach_get_model (self)))
    return;

  ht_game_model_note_help (get_private (self)->model);
  HT_COACH_GET_CLASS (self)->hint (self);
}

void
ht_coach_rewind (HtCoach *self)
{
  if (!ht_coach_can_rewind (self))
    return;

  ht_game_model_note_help (get_private (self)->model);
  HT_COACH_GET_CLASS (self)->rewind (self);
}

void
ht_coach_advise (HtCoach *self)
{
  g_return_if_fail (HT_IS_COACH (self));

  g_signal_emit (self, advised_signal, 0);
}

static void
on_turn (HtCoach *self)
{
  ht_cancel (&get_private (self)->task);
  HT_COACH_GET_CLASS (self)->forget (self);
}

static void
ht_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtCoach *self = HT_COACH (object);

  switch (id)
    {
    case PROP_CAN_REWIND:
      g_value_set_boolean (value, ht_coach_can_rewind (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_coach_finalize (GObject *object)
{
  ht_cancel (&get_private (HT_COACH (object))->task);
  g_object_unref (get_private (HT_COACH (object))->model);

  G_OBJECT_CLASS (ht_coach_parent_class)->finalize (object);
}

static void
ht_coach_class_init (HtCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_coach_get_property;
  object_class->finalize = ht_coach_finalize;

  props[PROP_CAN_REWIND] = g_param_spec_boolean ("can-rewind", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  advised_signal = g_signal_new ("advised", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_coach_init (HtCoach *self)
{
}

gpointer
ht_coach_new (GType type, HtGameModel *model)
{
  HtCoach *self;

  g_return_val_if_fail (g_type_is_a (type, HT_TYPE_COACH) && HT_IS_GAME_MODEL (model), NULL);

  self = g_object_new (type, NULL);
  get_private (self)->model = g_object_ref (model);
  g_signal_connect_object (model, "turn-over", G_CALLBACK (on_turn), self, G_CONNECT_SWAPPED);
  return self;
}
