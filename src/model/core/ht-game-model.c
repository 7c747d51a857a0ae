#include "model/core/ht-game-model.h"

typedef struct
{
  char *id;
  HtMoveLog *log;
  gboolean dealing;
  HtGameState state;
  gboolean dealt;
  gboolean begun;
  gboolean playable;
  gboolean in_progress;
  gboolean over;
  gboolean can_undo;
  gboolean can_redo;
  gboolean turn_over; /* in the change that is under way */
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
  PROP_DEALT,
  PROP_BEGUN,
  PROP_PLAYABLE,
  PROP_IN_PROGRESS,
  PROP_OVER,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_ASKING,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_TURN_OVER,
  SIGNAL_STARTED,
  SIGNAL_REWOUND,
  SIGNAL_FINISHED,
  SIGNAL_HELPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static HtGameModelPrivate *
get_private (HtGameModel *self)
{
  return ht_game_model_get_instance_private (self);
}

HtGameState
ht_game_model_get_state (HtGameModel *self)
{
  g_return_val_if_fail (HT_IS_GAME_MODEL (self), HT_GAME_STATE_DEALING);

  return get_private (self)->state;
}

gboolean
ht_game_model_is_dealt (HtGameModel *self)
{
  g_return_val_if_fail (HT_IS_GAME_MODEL (self), FALSE);

  return get_private (self)->dealt;
}

gboolean
ht_game_model_is_playable (HtGameModel *self)
{
  g_return_val_if_fail (HT_IS_GAME_MODEL (self), FALSE);

  return get_private (self)->playable;
}

gboolean
ht_game_model_is_over (HtGameModel *self)
{
  g_return_val_if_fail (HT_IS_GAME_MODEL (self), FALSE);

  return get_private (self)->over;
}

gboolean
ht_game_model_is_in_progress (HtGameModel *self)
{
  g_return_val_if_fail (HT_IS_GAME_MODEL (self), FALSE);

  return get_private (self)->in_progress;
}

static gboolean
is_players_move (HtGameModel *self, guint n_moves)
{
  const HtGameModelClass *klass = HT_GAME_MODEL_GET_CLASS (self);

  return klass->is_players_move == NULL || klass->is_players_move (self, n_moves);
}

gboolean
ht_game_model_is_asking (HtGameModel *self)
{
  return ht_game_model_is_playable (self)
         && is_players_move (self, get_private (self)->log->played);
}

const HtMoveLog *
ht_game_model_get_log (HtGameModel *self)
{
  g_return_val_if_fail (HT_IS_GAME_MODEL (self), NULL);

  return get_private (self)->log;
}

const char *
ht_game_model_get_id (HtGameModel *self)
{
  g_return_val_if_fail (HT_IS_GAME_MODEL (self), "");

  return get_private (self)->id;
}

char *
ht_game_model_dup_table (HtGameModel *self)
{
  g_return_val_if_fail (HT_IS_GAME_MODEL (self), NULL);

  return get_private (self)->dealt ? HT_GAME_MODEL_GET_CLASS (self)->dup_table (self) : NULL;
}

char *
ht_game_model_dup_board_key (HtGameModel *self)
{
  g_return_val_if_fail (HT_IS_GAME_MODEL (self), NULL);

  return get_private (self)->dealt ? HT_GAME_MODEL_GET_CLASS (self)->dup_board_key (self) : NULL;
}

HtResult *
ht_game_model_create_result (HtGameModel *self, gint64 time, guint milliseconds, const char *save)
{
  g_autofree char *board = NULL;
  g_autofree char *table = NULL;
  HtOutcome outcome = { .save = save, .time = time, .milliseconds = milliseconds };

  g_return_val_if_fail (ht_game_model_is_over (self), NULL);

  board = ht_game_model_dup_board_key (self);
  table = ht_game_model_dup_table (self);
  outcome.id = get_private (self)->id;
  outcome.board = board;
  outcome.table = table;
  outcome.undos = get_private (self)->log->undos;
  outcome.won = get_private (self)->state == HT_GAME_STATE_WON;
  return HT_GAME_MODEL_GET_CLASS (self)->create_result (self, &outcome);
}

void
ht_game_model_restart (HtGameModel *self)
{
  g_return_if_fail (HT_IS_GAME_MODEL (self));

  if (get_private (self)->dealt)
    HT_GAME_MODEL_GET_CLASS (self)->restart (self);
}

/* The number of moves before the player's last one. Returns FALSE if there was none. */
static gboolean
find_last_move (HtGameModel *self, guint *n_moves)
{
  const HtGameModelClass *klass = HT_GAME_MODEL_GET_CLASS (self);

  if (klass->is_final != NULL && klass->is_final (self))
    return FALSE;
  for (*n_moves = get_private (self)->log->played; *n_moves > 0;)
    if (is_players_move (self, --*n_moves))
      return TRUE;
  return FALSE;
}

static void
begin_turn (HtGameModel *self)
{
  ht_game_model_begin_change (self);
  get_private (self)->turn_over = TRUE;
}

void
ht_game_model_rewind (HtGameModel *self, guint n_moves)
{
  HtMoveLog *log;

  g_return_if_fail (ht_game_model_is_dealt (self) && n_moves <= get_private (self)->log->played);

  begin_turn (self);
  for (log = get_private (self)->log; log->played > n_moves;)
    log->undos += is_players_move (self, --log->played);
  HT_GAME_MODEL_GET_CLASS (self)->replay (self);
  ht_game_model_end_change (self, signals[SIGNAL_REWOUND]);
}

void
ht_game_model_undo (HtGameModel *self)
{
  guint n_moves;

  if (ht_game_model_is_dealt (self) && find_last_move (self, &n_moves))
    ht_game_model_rewind (self, n_moves);
}

void
ht_game_model_redo (HtGameModel *self)
{
  const HtMoveLog *log = ht_game_model_get_log (self);

  if (!get_private (self)->can_redo)
    return;

  do
    HT_GAME_MODEL_GET_CLASS (self)->play (self, ht_move_log_get (log, log->played));
  while (log->played < log->moves->len && !is_players_move (self, log->played));
}

void
ht_game_model_await_deal (HtGameModel *self)
{
  g_return_if_fail (HT_IS_GAME_MODEL (self));

  begin_turn (self);
  get_private (self)->dealing = TRUE;
  ht_game_model_end_change (self, 0);
}

void
ht_game_model_note_help (HtGameModel *self)
{
  g_return_if_fail (ht_game_model_is_dealt (self));

  g_signal_emit (self, signals[SIGNAL_HELPED], 0);
}

void
ht_game_model_begin_change (HtGameModel *self)
{
  g_return_if_fail (HT_IS_GAME_MODEL (self));

  g_object_freeze_notify (G_OBJECT (self));
}

void
ht_game_model_begin_move (HtGameModel *self, HtMove move)
{
  g_return_if_fail (ht_game_model_is_playable (self));

  begin_turn (self);
  ht_move_log_push (get_private (self)->log, move);
}

void
ht_game_model_begin_start (HtGameModel *self, const HtMoveLog *log)
{
  HtGameModelPrivate *priv = get_private (self);

  g_return_if_fail (HT_IS_GAME_MODEL (self));

  begin_turn (self);
  ht_move_log_free (priv->log);
  priv->log = log != NULL ? ht_move_log_copy (log) : ht_move_log_new ();
  priv->dealing = FALSE;
}

/* Brings the properties up to date, and lets them notify. Returns whether play has just ended. */
static gboolean
publish (HtGameModel *self)
{
  HtGameModelPrivate *priv = get_private (self);
  HtGameState state =
      priv->dealing ? HT_GAME_STATE_DEALING : HT_GAME_MODEL_GET_CLASS (self)->compute_state (self);
  gboolean dealt = state != HT_GAME_STATE_DEALING;
  gboolean over = state == HT_GAME_STATE_WON || state == HT_GAME_STATE_LOST;
  gboolean begun = dealt && state != HT_GAME_STATE_READY;
  gboolean ended = priv->playable && over;
  gboolean turn_over = priv->turn_over || priv->playable != (dealt && !over);
  guint n_moves;

  if (priv->state != state)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STATE]);
  priv->state = state;
  priv->turn_over = FALSE;
  if (turn_over)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ASKING]);
  ht_update_boolean (self, props[PROP_DEALT], &priv->dealt, dealt);
  ht_update_boolean (self, props[PROP_BEGUN], &priv->begun, begun);
  ht_update_boolean (self, props[PROP_PLAYABLE], &priv->playable, dealt && !over);
  ht_update_boolean (self, props[PROP_IN_PROGRESS], &priv->in_progress, begun && !over);
  ht_update_boolean (self, props[PROP_OVER], &priv->over, over);
  ht_update_boolean (self, props[PROP_CAN_UNDO], &priv->can_undo,
                     dealt && find_last_move (self, &n_moves));
  ht_update_boolean (self, props[PROP_CAN_REDO], &priv->can_redo,
                     ht_game_model_is_asking (self) && priv->log->played < priv->log->moves->len);
  if (turn_over)
    g_signal_emit (self, signals[SIGNAL_TURN_OVER], 0);
  g_object_thaw_notify (G_OBJECT (self));
  return ended;
}

void
ht_game_model_end_change (HtGameModel *self, guint signal, ...)
{
  gboolean ended;
  va_list args;

  g_return_if_fail (HT_IS_GAME_MODEL (self));

  ended = publish (self);
  va_start (args, signal);
  if (signal != 0)
    g_signal_emit_valist (self, signal, 0, args);
  va_end (args);
  if (ended)
    g_signal_emit (self, signals[SIGNAL_FINISHED], 0);
}

void
ht_game_model_end_start (HtGameModel *self, const char *id)
{
  g_return_if_fail (HT_IS_GAME_MODEL (self));

  g_free (get_private (self)->id);
  get_private (self)->id = id != NULL ? g_strdup (id) : g_uuid_string_random ();
  publish (self);
  g_signal_emit (self, signals[SIGNAL_STARTED], 0);
}

static void
ht_game_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtGameModelPrivate *priv = get_private (HT_GAME_MODEL (object));

  switch (id)
    {
    case PROP_STATE:
      g_value_set_enum (value, (int) priv->state);
      break;
    case PROP_DEALT:
      g_value_set_boolean (value, priv->dealt);
      break;
    case PROP_BEGUN:
      g_value_set_boolean (value, priv->begun);
      break;
    case PROP_PLAYABLE:
      g_value_set_boolean (value, priv->playable);
      break;
    case PROP_IN_PROGRESS:
      g_value_set_boolean (value, priv->in_progress);
      break;
    case PROP_OVER:
      g_value_set_boolean (value, priv->over);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, priv->can_undo);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, priv->can_redo);
      break;
    case PROP_ASKING:
      g_value_set_boolean (value, ht_game_model_is_asking (HT_GAME_MODEL (object)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_game_model_finalize (GObject *object)
{
  g_free (get_private (HT_GAME_MODEL (object))->id);
  ht_move_log_free (get_private (HT_GAME_MODEL (object))->log);
  G_OBJECT_CLASS (ht_game_model_parent_class)->finalize (object);
}

static void
ht_game_model_class_init (HtGameModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_game_model_get_property;
  object_class->finalize = ht_game_model_finalize;

  props[PROP_STATE] = g_param_spec_enum ("state", NULL, NULL, HT_TYPE_GAME_STATE,
                                         HT_GAME_STATE_DEALING, HT_PARAM_READ);
  props[PROP_DEALT] = g_param_spec_boolean ("dealt", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_BEGUN] = g_param_spec_boolean ("begun", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_PLAYABLE] = g_param_spec_boolean ("playable", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_IN_PROGRESS] = g_param_spec_boolean ("in-progress", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_ASKING] = g_param_spec_boolean ("asking", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_TURN_OVER] = g_signal_new ("turn-over", G_TYPE_FROM_CLASS (klass),
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_STARTED] = g_signal_new ("started", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REWOUND] = g_signal_new ("rewound", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FINISHED] = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_HELPED] = g_signal_new ("helped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_game_model_init (HtGameModel *self)
{
  get_private (self)->id = g_strdup ("");
  get_private (self)->log = ht_move_log_new ();
  get_private (self)->dealing = TRUE;
}
