#include "model/records/ht-ending.h"

struct _HtEnding
{
  GObject parent_instance;

  HtGameModel *model;
  HtRecords *records;
  HtResult *result;
  HtResult *best;
  HtRating rating;
  guint place;
  gboolean ahead;
};

G_DEFINE_FINAL_TYPE (HtEnding, ht_ending, G_TYPE_OBJECT)

enum
{
  PROP_RESULT = 1,
  PROP_RATING,
  PROP_PLACE,
  PROP_AHEAD,
  PROP_BEST,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

HtRecords *
ht_ending_get_records (HtEnding *self)
{
  g_return_val_if_fail (HT_IS_ENDING (self), NULL);

  return self->records;
}

HtResult *
ht_ending_get_result (HtEnding *self)
{
  g_return_val_if_fail (HT_IS_ENDING (self), NULL);

  return self->result;
}

HtResult *
ht_ending_get_best (HtEnding *self)
{
  g_return_val_if_fail (HT_IS_ENDING (self), NULL);

  return self->best;
}

static HtResult *
dup_final (HtEnding *self)
{
  g_autoptr (HtResult) last =
      ht_records_dup_first (self->records, HT_RESULTS_ENDINGS, ht_game_model_get_id (self->model));

  return last != NULL && ht_result_is_final (last) ? g_steal_pointer (&last) : NULL;
}

HtResult *
ht_ending_dup_standing (HtEnding *self)
{
  g_return_val_if_fail (HT_IS_ENDING (self), NULL);

  return self->result == NULL || !ht_game_model_is_over (self->model) ? dup_final (self) : NULL;
}

HtRating
ht_ending_get_rating (HtEnding *self)
{
  g_return_val_if_fail (HT_IS_ENDING (self), HT_RATING_NONE);

  return self->rating;
}

guint
ht_ending_get_place (HtEnding *self)
{
  g_return_val_if_fail (HT_IS_ENDING (self), 0);

  return self->place;
}

gboolean
ht_ending_is_ahead (HtEnding *self)
{
  g_return_val_if_fail (HT_IS_ENDING (self), FALSE);

  return self->ahead;
}

/* An attempt may have ended several times, and a past game may show any of those. */
static HtResult *
dup_recorded (HtEnding *self, HtResult *shown)
{
  g_autoptr (GPtrArray) results = ht_records_list (self->records, HT_RESULTS_ENDINGS,
                                                   ht_game_model_get_id (self->model), G_MAXUINT);

  for (guint i = 0; i < results->len; i++)
    if (ht_result_is_same (results->pdata[i], shown))
      return g_object_ref (results->pdata[i]);
  return NULL;
}

static void
update (HtEnding *self)
{
  const char *id = ht_game_model_get_id (self->model);
  g_autofree char *name = ht_game_model_dup_table (self->model);
  g_autoptr (GPtrArray) table =
      ht_records_list (self->records, HT_RESULTS_SCORES, name != NULL ? name : "", G_MAXUINT);
  HtResult *best = name != NULL && table->len > 0 ? table->pdata[0] : NULL;
  g_autoptr (HtResult) shown = ht_game_model_is_over (self->model)
                                   ? ht_game_model_create_result (self->model, 0, 0, NULL)
                                   : NULL;
  g_autoptr (HtResult) result = shown != NULL ? dup_recorded (self, shown) : NULL;
  g_autoptr (HtResult) standing = shown != NULL && result == NULL ? dup_final (self) : NULL;
  guint place = 0;

  for (guint i = 0; i < table->len && standing == NULL; i++)
    if (g_str_equal (ht_result_get_outcome (table->pdata[i])->id, id))
      place = i + 1;

  g_object_freeze_notify (G_OBJECT (self));
  ht_update_uint (self, props[PROP_PLACE], &self->place, place);
  ht_update_boolean (self, props[PROP_AHEAD], &self->ahead, place > 0 && place < table->len);
  if (!ht_result_equal (self->best, best) && g_set_object (&self->best, best))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_BEST]);

  /* A game that was over when it was opened has no record. */
  self->rating =
      standing != NULL ? HT_RATING_NONE : ht_result_get_rating (result != NULL ? result : shown);
  if (!ht_result_equal (self->result, result))
    g_set_object (&self->result, result);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RESULT]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_RATING]);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
ht_ending_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtEnding *self = HT_ENDING (object);

  switch (id)
    {
    case PROP_RESULT:
      g_value_set_object (value, self->result);
      break;
    case PROP_RATING:
      g_value_set_enum (value, (int) self->rating);
      break;
    case PROP_PLACE:
      g_value_set_uint (value, self->place);
      break;
    case PROP_AHEAD:
      g_value_set_boolean (value, self->ahead);
      break;
    case PROP_BEST:
      g_value_set_object (value, self->best);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_ending_finalize (GObject *object)
{
  HtEnding *self = HT_ENDING (object);

  g_clear_object (&self->result);
  g_clear_object (&self->best);
  g_object_unref (self->records);
  g_object_unref (self->model);
  G_OBJECT_CLASS (ht_ending_parent_class)->finalize (object);
}

static void
ht_ending_class_init (HtEndingClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_ending_get_property;
  object_class->finalize = ht_ending_finalize;

  props[PROP_RESULT] = g_param_spec_object ("result", NULL, NULL, HT_TYPE_RESULT, HT_PARAM_READ);
  props[PROP_RATING] =
      g_param_spec_enum ("rating", NULL, NULL, HT_TYPE_RATING, HT_RATING_NONE, HT_PARAM_READ);
  props[PROP_PLACE] = g_param_spec_uint ("place", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_AHEAD] = g_param_spec_boolean ("ahead", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_BEST] = g_param_spec_object ("best", NULL, NULL, HT_TYPE_RESULT, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_ending_init (HtEnding *self)
{
}

HtEnding *
ht_ending_new (HtGameModel *model, HtRecords *records)
{
  HtEnding *self;

  g_return_val_if_fail (HT_IS_GAME_MODEL (model) && HT_IS_RECORDS (records), NULL);

  self = g_object_new (HT_TYPE_ENDING, NULL);
  self->model = g_object_ref (model);
  self->records = g_object_ref (records);
  g_signal_connect_object (model, "started", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::over", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "result-added", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "revised", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
