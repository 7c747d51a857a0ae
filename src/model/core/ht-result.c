#include "model/core/ht-result.h"

typedef struct
{
  HtOutcome outcome;
  char *strings[4]; /* the outcome's */
} HtResultPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtResult, ht_result, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (HtRating,
                    ht_rating,
                    G_DEFINE_ENUM_VALUE (HT_RATING_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (HT_RATING_ONE_STAR, "one-star"),
                    G_DEFINE_ENUM_VALUE (HT_RATING_TWO_STARS, "two-stars"),
                    G_DEFINE_ENUM_VALUE (HT_RATING_THREE_STARS, "three-stars"),
                    G_DEFINE_ENUM_VALUE (HT_RATING_CROWN, "crown"))

static HtResultPrivate *
get_private (HtResult *self)
{
  return ht_result_get_instance_private (self);
}

const HtOutcome *
ht_result_get_outcome (HtResult *self)
{
  g_return_val_if_fail (HT_IS_RESULT (self), NULL);

  return &get_private (self)->outcome;
}

void
ht_result_judge (HtResult *self, gboolean hinted, gboolean tried)
{
  g_return_if_fail (HT_IS_RESULT (self));

  get_private (self)->outcome.hinted = hinted;
  HT_RESULT_GET_CLASS (self)->judge (self, &get_private (self)->outcome, tried);
}

guint
ht_result_get_score (HtResult *self)
{
  g_return_val_if_fail (HT_IS_RESULT (self), 0);

  return HT_RESULT_GET_CLASS (self)->get_score (self);
}

HtRating
ht_result_get_rating (HtResult *self)
{
  g_return_val_if_fail (self == NULL || HT_IS_RESULT (self), HT_RATING_NONE);

  if (self == NULL || !get_private (self)->outcome.won)
    return HT_RATING_NONE;
  return HT_RESULT_GET_CLASS (self)->rate_win != NULL ? HT_RESULT_GET_CLASS (self)->rate_win (self)
                                                      : HT_RATING_CROWN;
}

gboolean
ht_result_is_hinted (HtResult *self)
{
  return self != NULL && ht_result_get_outcome (self)->hinted;
}

gboolean
ht_result_is_progress (HtResult *self)
{
  g_return_val_if_fail (HT_IS_RESULT (self), FALSE);

  return HT_RESULT_GET_CLASS (self)->is_progress != NULL
         && HT_RESULT_GET_CLASS (self)->is_progress (self);
}

char *
ht_result_dup_puzzle (HtResult *self)
{
  g_return_val_if_fail (HT_IS_RESULT (self), NULL);

  return HT_RESULT_GET_CLASS (self)->dup_puzzle != NULL
             ? HT_RESULT_GET_CLASS (self)->dup_puzzle (self)
             : NULL;
}

gboolean
ht_result_is_draw (HtResult *self)
{
  g_return_val_if_fail (HT_IS_RESULT (self), FALSE);

  return HT_RESULT_GET_CLASS (self)->is_draw != NULL && HT_RESULT_GET_CLASS (self)->is_draw (self);
}

gboolean
ht_result_is_final (HtResult *self)
{
  g_return_val_if_fail (HT_IS_RESULT (self), FALSE);

  return HT_RESULT_GET_CLASS (self)->is_final;
}

gboolean
ht_result_is_same (HtResult *a, HtResult *b)
{
  const HtOutcome *x = ht_result_get_outcome (a);
  const HtOutcome *y = ht_result_get_outcome (b);

  return g_str_equal (x->id, y->id) && x->won == y->won
         && ht_result_get_score (a) == ht_result_get_score (b);
}

gboolean
ht_result_equal (HtResult *a, HtResult *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  return ht_result_is_same (a, b) && get_private (a)->outcome.time == get_private (b)->outcome.time;
}

gboolean
ht_result_measure (HtResult *self, guint *value)
{
  g_return_val_if_fail (HT_IS_RESULT (self), FALSE);

  return HT_RESULT_GET_CLASS (self)->measure (self, value);
}

static void
ht_result_finalize (GObject *object)
{
  HtResultPrivate *priv = get_private (HT_RESULT (object));

  for (guint i = 0; i < G_N_ELEMENTS (priv->strings); i++)
    g_free (priv->strings[i]);
  G_OBJECT_CLASS (ht_result_parent_class)->finalize (object);
}

static void
ht_result_class_init (HtResultClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_result_finalize;
}

static void
ht_result_init (HtResult *self)
{
}

gpointer
ht_result_new (GType type, const HtOutcome *outcome)
{
  HtResult *self;
  HtResultPrivate *priv;

  g_return_val_if_fail (g_type_is_a (type, HT_TYPE_RESULT), NULL);
  g_return_val_if_fail (outcome->id != NULL && outcome->board != NULL && outcome->table != NULL,
                        NULL);

  self = g_object_new (type, NULL);
  priv = get_private (self);
  priv->outcome = *outcome;
  priv->outcome.id = priv->strings[0] = g_strdup (outcome->id);
  priv->outcome.board = priv->strings[1] = g_strdup (outcome->board);
  priv->outcome.table = priv->strings[2] = g_strdup (outcome->table);
  priv->outcome.save = priv->strings[3] = g_strdup (outcome->save);
  return self;
}
