#include "model/ht-game-model.h"

#include "store/ht-history.h"

typedef struct
{
  HtStore *store;
  HtGameState state;
  char *attempt_id;
  HtStopwatch stopwatch;
  gboolean attended;
  GVariant *loaded; /* so that fields this version does not know are saved again */
} HtGameModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HtGameModel, ht_game_model, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (HtGameState,
                    ht_game_state,
                    G_DEFINE_ENUM_VALUE (HT_GAME_STATE_DEALING, "dealing"),
                    G_DEFINE_ENUM_VALUE (HT_GAME_STATE_READY, "ready"),
                    G_DEFINE_ENUM_VALUE (HT_GAME_STATE_PLAYING, "playing"),
                    G_DEFINE_ENUM_VALUE (HT_GAME_STATE_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (HT_GAME_STATE_WON, "won"),
                    G_DEFINE_ENUM_VALUE (HT_GAME_STATE_LOST, "lost"))

enum
{
  PROP_STATE = 1,
  N_PROPS
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_FINISHED,
  N_SIGNALS
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static HtGameModelPrivate *
get_private (HtGameModel *self)
{
  return ht_game_model_get_instance_private (self);
}

const char *
ht_game_model_get_name (HtGameModel *self)
{
  return HT_GAME_MODEL_GET_CLASS (self)->name;
}

const char *
ht_game_model_get_attempt_id (HtGameModel *self)
{
  return get_private (self)->attempt_id;
}

HtStore *
ht_game_model_get_store (HtGameModel *self)
{
  return get_private (self)->store;
}

HtGameState
ht_game_model_get_state (HtGameModel *self)
{
  return get_private (self)->state;
}

char *
ht_game_model_dup_table (HtGameModel *self)
{
  return get_private (self)->state == HT_GAME_STATE_DEALING
             ? NULL
             : HT_GAME_MODEL_GET_CLASS (self)->dup_table (self);
}

gboolean
ht_game_model_is_over (HtGameModel *self)
{
  return get_private (self)->state == HT_GAME_STATE_WON
         || get_private (self)->state == HT_GAME_STATE_LOST;
}

gboolean
ht_game_model_is_playable (HtGameModel *self)
{
  return get_private (self)->state == HT_GAME_STATE_READY || ht_game_model_is_in_progress (self);
}

gboolean
ht_game_model_is_in_progress (HtGameModel *self)
{
  return get_private (self)->state == HT_GAME_STATE_PLAYING
         || get_private (self)->state == HT_GAME_STATE_PAUSED;
}

guint
ht_game_model_get_playing_time (HtGameModel *self)
{
  GTimeSpan milliseconds =
      ht_stopwatch_read (&get_private (self)->stopwatch) / G_TIME_SPAN_MILLISECOND;

  return MIN (milliseconds, G_MAXUINT);
}

GVariant *
ht_game_model_dup_snapshot (HtGameModel *self)
{
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (get_private (self)->loaded);

  g_variant_dict_insert (&fields, "id", "s", get_private (self)->attempt_id);
  g_variant_dict_insert (&fields, "milliseconds", "u", ht_game_model_get_playing_time (self));
  HT_GAME_MODEL_GET_CLASS (self)->save (self, &fields);
  return g_variant_ref_sink (g_variant_dict_end (&fields));
}

static void
save (HtGameModel *self, HtClaim claim)
{
  g_autoptr (GVariant) snapshot = NULL;

  if (get_private (self)->state == HT_GAME_STATE_DEALING)
    return;
  snapshot = ht_game_model_dup_snapshot (self);
  ht_store_save_game (get_private (self)->store, ht_game_model_get_name (self), snapshot, claim);
}

guint
ht_game_model_get_place (HtGameModel *self)
{
  return ht_store_get_place (get_private (self)->store, get_private (self)->attempt_id);
}

HtRecord *
ht_game_model_dup_result (HtGameModel *self)
{
  const GPtrArray *history = ht_store_get_history (get_private (self)->store);

  for (guint i = history->len; i-- > 0;)
    if (g_str_equal (((const HtRecord *) history->pdata[i])->id, get_private (self)->attempt_id))
      return ht_record_ref (history->pdata[i]);
  return NULL;
}

gboolean
ht_game_model_had_help (HtGameModel *self)
{
  g_autofree char *board = HT_GAME_MODEL_GET_CLASS (self)->dup_board_key (self);

  return ht_history_has (ht_store_get_history (get_private (self)->store), HT_RECORD_HELP, board);
}

void
ht_game_model_note_help (HtGameModel *self)
{
  g_autofree char *board = HT_GAME_MODEL_GET_CLASS (self)->dup_board_key (self);

  ht_store_note_help (get_private (self)->store, ht_game_model_get_name (self), board);
}

static void
record_result (HtGameModel *self)
{
  HtGameModelPrivate *priv = get_private (self);
  g_auto (GVariantDict) fields = G_VARIANT_DICT_INIT (NULL);

  g_variant_dict_insert (&fields, "id", "s", priv->attempt_id);
  g_variant_dict_insert_value (&fields, "table",
                               g_variant_new_take_string (ht_game_model_dup_table (self)));
  g_variant_dict_insert_value (
      &fields, "board",
      g_variant_new_take_string (HT_GAME_MODEL_GET_CLASS (self)->dup_board_key (self)));
  g_variant_dict_insert (&fields, "hinted", "b", ht_game_model_had_help (self));
  g_variant_dict_insert (&fields, "won", "b", priv->state == HT_GAME_STATE_WON);
  g_variant_dict_insert (&fields, "milliseconds", "u", ht_game_model_get_playing_time (self));
  HT_GAME_MODEL_GET_CLASS (self)->describe_result (self, &fields);
  ht_store_record (priv->store, HT_RECORD_RESULT, ht_game_model_get_name (self), &fields);
}

static void
update (HtGameModel *self, gboolean may_finish)
{
  HtGameModelPrivate *priv = get_private (self);
  HtGameState old_state = priv->state;
  gboolean was_playable = ht_game_model_is_playable (self);
  gboolean finished;

  priv->state = HT_GAME_MODEL_GET_CLASS (self)->compute_state (self);
  ht_stopwatch_set_running (&priv->stopwatch,
                            priv->attended && priv->state == HT_GAME_STATE_PLAYING);
  finished = may_finish && was_playable && ht_game_model_is_over (self);

  if (finished)
    record_result (self);
  if (priv->state != old_state)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STATE]);
  if (finished)
    g_signal_emit (self, signals[SIGNAL_FINISHED], 0);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
ht_game_model_refresh (HtGameModel *self)
{
  update (self, FALSE);
}

void
ht_game_model_commit (HtGameModel *self)
{
  update (self, TRUE);
  save (self, HT_CLAIM_INSIST);
}

void
ht_game_model_amend (HtGameModel *self)
{
  update (self, FALSE);
  save (self, HT_CLAIM_YIELD);
}

/* Takes @id and @loaded. */
static void
set_attempt (HtGameModel *self, char *id, guint milliseconds, GVariant *loaded)
{
  HtGameModelPrivate *priv = get_private (self);

  g_free (priv->attempt_id);
  priv->attempt_id = id;
  g_clear_pointer (&priv->loaded, g_variant_unref);
  priv->loaded = loaded;
  ht_stopwatch_reset (&priv->stopwatch, milliseconds * G_TIME_SPAN_MILLISECOND);
  ht_game_model_amend (self);
}

void
ht_game_model_begin_attempt (HtGameModel *self)
{
  set_attempt (self, g_uuid_string_random (), 0, NULL);
}

void
ht_game_model_restart (HtGameModel *self)
{
  if (get_private (self)->state != HT_GAME_STATE_DEALING)
    HT_GAME_MODEL_GET_CLASS (self)->restart (self);
}

gboolean
ht_game_model_load (HtGameModel *self, GVariant *snapshot)
{
  const char *id = ht_fields_get_string (snapshot, "id");

  if (*id == '\0' || !HT_GAME_MODEL_GET_CLASS (self)->load (self, snapshot))
    return FALSE;
  set_attempt (self, g_strdup (id), ht_fields_get_uint (snapshot, "milliseconds"),
               g_variant_ref (snapshot));
  return TRUE;
}

static gboolean
load_saved (gpointer self, GVariant *fields)
{
  return ht_game_model_load (self, fields);
}

gboolean
ht_game_model_resume (HtGameModel *self)
{
  return ht_store_load_game (get_private (self)->store, ht_game_model_get_name (self), load_saved,
                             self);
}

void
ht_game_model_set_attended (HtGameModel *self, gboolean attended)
{
  HtGameModelPrivate *priv = get_private (self);

  if (!attended && HT_GAME_MODEL_GET_CLASS (self)->pause != NULL)
    HT_GAME_MODEL_GET_CLASS (self)->pause (self);
  if (priv->attended == attended)
    return;
  priv->attended = attended;
  ht_stopwatch_set_running (&priv->stopwatch, attended && priv->state == HT_GAME_STATE_PLAYING);
  if (!attended && priv->state == HT_GAME_STATE_PLAYING)
    save (self, HT_CLAIM_YIELD);
}

void
ht_result_set_rank (GVariantDict *fields, const gint64 *rank, gsize n)
{
  g_variant_dict_insert_value (
      fields, "rank", g_variant_new_fixed_array (G_VARIANT_TYPE_INT64, rank, n, sizeof *rank));
}

static void
ht_game_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_STATE)
    g_value_set_enum (value, ht_game_model_get_state (HT_GAME_MODEL (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ht_game_model_finalize (GObject *object)
{
  HtGameModelPrivate *priv = get_private (HT_GAME_MODEL (object));

  g_object_unref (priv->store);
  g_free (priv->attempt_id);
  g_clear_pointer (&priv->loaded, g_variant_unref);
  G_OBJECT_CLASS (ht_game_model_parent_class)->finalize (object);
}

static void
ht_game_model_class_init (HtGameModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_game_model_get_property;
  object_class->finalize = ht_game_model_finalize;

  props[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, HT_TYPE_GAME_STATE, HT_GAME_STATE_DEALING,
                         G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", HT_TYPE_GAME_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FINISHED] = g_signal_new ("finished", HT_TYPE_GAME_MODEL, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_game_model_init (HtGameModel *self)
{
  get_private (self)->attempt_id = g_strdup ("");
}

gpointer
ht_game_model_new (GType type, HtStore *store, HtClockFunc clock)
{
  HtGameModel *self = g_object_new (type, NULL);

  get_private (self)->store = g_object_ref (store);
  get_private (self)->stopwatch.clock = clock;
  return self;
}
