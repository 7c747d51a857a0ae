#include "model/drop/ht-drop-model.h"

#include "model/drop/ht-drop-result.h"

struct _HtDropModel
{
  HtGameModel parent_instance;

  HtDropAttempt attempt;
  HtDrop position; /* follows from the attempt */
};

G_DEFINE_FINAL_TYPE (HtDropModel, ht_drop_model, HT_TYPE_GAME_MODEL)

static HtDrop *
copy_position (const HtDrop *position)
{
  return g_memdup2 (position, sizeof *position);
}

G_DEFINE_BOXED_TYPE (HtDrop, ht_drop, copy_position, g_free)

enum
{
  PROP_POSITION = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint dropped_signal;

const HtDropAttempt *
ht_drop_model_get_attempt (HtDropModel *self)
{
  g_return_val_if_fail (HT_IS_DROP_MODEL (self), NULL);

  return &self->attempt;
}

const HtDrop *
ht_drop_model_get_position (HtDropModel *self)
{
  g_return_val_if_fail (HT_IS_DROP_MODEL (self), NULL);

  return ht_game_model_is_dealt (HT_GAME_MODEL (self)) ? &self->position : NULL;
}

/* Returns FALSE if one of the first @n plays cannot be made. */
static gboolean
replay (HtDrop *position, const HtDropAttempt *attempt, const HtMoveLog *log, guint n)
{
  *position = ht_drop_start (&attempt->setup, attempt->seed);
  for (guint i = 0; i < n; i++)
    {
      if (!ht_drop_can_play (position, ht_move_log_get (log, i).cell))
        return FALSE;
      ht_drop_play (position, ht_move_log_get (log, i).cell);
    }
  return TRUE;
}

static void
ht_drop_model_replay (HtGameModel *model)
{
  HtDropModel *self = HT_DROP_MODEL (model);
  const HtMoveLog *log = ht_game_model_get_log (model);

  replay (&self->position, &self->attempt, log, log->played);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
}

gboolean
ht_drop_model_restore (HtDropModel *self,
                       const HtDropAttempt *attempt,
                       const HtMoveLog *log,
                       const char *id)
{
  HtDrop end;

  g_return_val_if_fail (HT_IS_DROP_MODEL (self) && attempt != NULL && log != NULL, FALSE);

  if (!ht_drop_setup_is_valid (&attempt->setup) || !replay (&end, attempt, log, log->moves->len))
    return FALSE;

  ht_game_model_begin_start (HT_GAME_MODEL (self), log);
  self->attempt = *attempt;
  ht_drop_model_replay (HT_GAME_MODEL (self));
  ht_game_model_end_start (HT_GAME_MODEL (self), id);
  return TRUE;
}

void
ht_drop_model_start (HtDropModel *self, const HtDropSetup *setup, guint64 seed)
{
  g_autoptr (HtMoveLog) log = ht_move_log_new ();

  g_return_if_fail (setup != NULL && ht_drop_setup_is_valid (setup));

  ht_drop_model_restore (self, &(HtDropAttempt){ *setup, seed }, log, NULL);
}

gboolean
ht_drop_model_play (HtDropModel *self, guint cell)
{
  HtDropPlay play;

  g_return_val_if_fail (HT_IS_DROP_MODEL (self), FALSE);

  if (!ht_game_model_is_playable (HT_GAME_MODEL (self))
      || !ht_drop_can_play (&self->position, cell))
    return FALSE;

  ht_game_model_begin_move (HT_GAME_MODEL (self), (HtMove){ .cell = cell });
  play = ht_drop_play (&self->position, cell);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  ht_game_model_end_change (HT_GAME_MODEL (self), dropped_signal, &play);
  return TRUE;
}

static HtGameState
ht_drop_model_compute_state (HtGameModel *model)
{
  const HtDropModel *self = HT_DROP_MODEL (model);

  if (ht_drop_is_over (&self->position))
    return self->position.won ? HT_GAME_STATE_WON : HT_GAME_STATE_LOST;
  return ht_game_model_get_log (model)->moves->len == 0 ? HT_GAME_STATE_READY
                                                        : HT_GAME_STATE_PLAYING;
}

static void
ht_drop_model_restart (HtGameModel *model)
{
  HtDropModel *self = HT_DROP_MODEL (model);

  ht_drop_model_start (self, &self->attempt.setup, self->attempt.seed);
}

static char *
ht_drop_model_dup_table (HtGameModel *model)
{
  return ht_drop_setup_dup_nick (&HT_DROP_MODEL (model)->attempt.setup);
}

/* It looks like an old link, and must stay as it is: the history has it. */
static char *
ht_drop_model_dup_board_key (HtGameModel *model)
{
  const HtDropAttempt *attempt = &HT_DROP_MODEL (model)->attempt;
  g_autofree char *nick = ht_drop_setup_dup_nick (&attempt->setup);

  return g_strdup_printf ("huetide:drop-1-%s-%016" G_GINT64_MODIFIER "x", nick, attempt->seed);
}

static HtResult *
ht_drop_model_create_result (HtGameModel *model, HtOutcome *outcome)
{
  const HtDropModel *self = HT_DROP_MODEL (model);
  HtDropFigures figures = { self->position.total, self->position.level };

  if (self->attempt.setup.mode == HT_DROP_CLEAR)
    figures.blocks = ht_drop_grid_count_blocks (&self->position.grid);
  return ht_drop_result_new (outcome, &figures);
}

static void
ht_drop_model_play_move (HtGameModel *model, HtMove move)
{
  ht_drop_model_play (HT_DROP_MODEL (model), move.cell);
}

static void
ht_drop_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtDropModel *self = HT_DROP_MODEL (object);

  switch (id)
    {
    case PROP_POSITION:
      g_value_set_boxed (value, ht_drop_model_get_position (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_drop_model_class_init (HtDropModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  HtGameModelClass *model_class = HT_GAME_MODEL_CLASS (klass);

  object_class->get_property = ht_drop_model_get_property;
  model_class->compute_state = ht_drop_model_compute_state;
  model_class->restart = ht_drop_model_restart;
  model_class->dup_table = ht_drop_model_dup_table;
  model_class->dup_board_key = ht_drop_model_dup_board_key;
  model_class->create_result = ht_drop_model_create_result;
  model_class->play = ht_drop_model_play_move;
  model_class->replay = ht_drop_model_replay;

  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_DROP, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  dropped_signal = g_signal_new ("dropped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ht_drop_model_init (HtDropModel *self)
{
}

HtDropModel *
ht_drop_model_new (void)
{
  return g_object_new (HT_TYPE_DROP_MODEL, NULL);
}
