#include "model/core/ht-review.h"

typedef struct
{
  HtGameModel *model;
  gboolean can_open;
  gboolean open;
  guint step;
} HtReviewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtReview, ht_review, G_TYPE_OBJECT)

enum
{
  PROP_CAN_OPEN = 1,
  PROP_OPEN,
  PROP_STEP,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static HtReviewPrivate *
get_private (HtReview *self)
{
  return ht_review_get_instance_private (self);
}

HtGameModel *
ht_review_get_model (HtReview *self)
{
  g_return_val_if_fail (HT_IS_REVIEW (self), NULL);

  return get_private (self)->model;
}

gboolean
ht_review_is_open (HtReview *self)
{
  g_return_val_if_fail (HT_IS_REVIEW (self), FALSE);

  return get_private (self)->open;
}

guint
ht_review_get_step (HtReview *self)
{
  g_return_val_if_fail (HT_IS_REVIEW (self), 0);

  return get_private (self)->step;
}

void
ht_review_set_step (HtReview *self, guint step)
{
  g_return_if_fail (HT_IS_REVIEW (self));

  get_private (self)->step = step;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STEP]);
}

void
ht_review_select (HtReview *self, guint step)
{
  if (ht_review_is_open (self))
    HT_REVIEW_GET_CLASS (self)->select (self, step);
}

void
ht_review_set_open (HtReview *self, gboolean open)
{
  HtReviewPrivate *priv = get_private (self);

  if (open == ht_review_is_open (self) || (open && !priv->can_open))
    return;

  g_object_freeze_notify (G_OBJECT (self));
  ht_update_boolean (self, props[PROP_OPEN], &priv->open, open);
  HT_REVIEW_GET_CLASS (self)->set_open (self, open);
  g_object_thaw_notify (G_OBJECT (self));
  if (open)
    ht_game_model_note_help (priv->model);
}

static void
on_turn (HtReview *self)
{
  const HtReviewClass *klass = HT_REVIEW_GET_CLASS (self);
  HtReviewPrivate *priv = get_private (self);

  ht_review_set_open (self, FALSE);
  ht_update_boolean (self, props[PROP_CAN_OPEN], &priv->can_open,
                     ht_game_model_is_over (priv->model)
                         && ht_game_model_get_log (priv->model)->played > 0
                         && (klass->is_possible == NULL || klass->is_possible (self)));
}

static void
ht_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const HtReviewPrivate *priv = get_private (HT_REVIEW (object));

  switch (id)
    {
    case PROP_CAN_OPEN:
      g_value_set_boolean (value, priv->can_open);
      break;
    case PROP_OPEN:
      g_value_set_boolean (value, priv->open);
      break;
    case PROP_STEP:
      g_value_set_uint (value, priv->step);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_review_finalize (GObject *object)
{
  g_object_unref (get_private (HT_REVIEW (object))->model);

  G_OBJECT_CLASS (ht_review_parent_class)->finalize (object);
}

static void
ht_review_class_init (HtReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_review_get_property;
  object_class->finalize = ht_review_finalize;

  props[PROP_CAN_OPEN] = g_param_spec_boolean ("can-open", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_OPEN] = g_param_spec_boolean ("open", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_STEP] = g_param_spec_uint ("step", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_review_init (HtReview *self)
{
}

gpointer
ht_review_new (GType type, HtGameModel *model)
{
  HtReview *self;

  g_return_val_if_fail (g_type_is_a (type, HT_TYPE_REVIEW) && HT_IS_GAME_MODEL (model), NULL);

  self = g_object_new (type, NULL);
  get_private (self)->model = g_object_ref (model);
  g_signal_connect_object (model, "turn-over", G_CALLBACK (on_turn), self, G_CONNECT_SWAPPED);
  on_turn (self);
  return self;
}
