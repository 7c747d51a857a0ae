#include "model/par/ht-par-model.h"

#include "model/par/ht-par-result.h"

struct _HtParModel
{
  HtGameModel parent_instance;

  HtParAttempt *attempt;
  HtBoard *position; /* follows from the attempt */
};

G_DEFINE_FINAL_TYPE (HtParModel, ht_par_model, HT_TYPE_GAME_MODEL)

enum
{
  PROP_PUZZLE = 1,
  PROP_SOURCE,
  PROP_LIMIT,
  PROP_POSITION,
  PROP_MOVES,
  PROP_TIDE,
  PROP_PAR,
  PROP_PROVEN,
  PROP_MARKERS,
  PROP_CAN_PLAY_ON,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_FILLED,
  SIGNAL_MARKED,
  SIGNAL_PLAYED_ON,
  SIGNAL_PAR_IMPROVED,
  SIGNAL_CHALLENGED,
  SIGNAL_RACE_PROPOSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

const HtParAttempt *
ht_par_model_get_attempt (HtParModel *self)
{
  g_return_val_if_fail (HT_IS_PAR_MODEL (self), NULL);

  return self->attempt;
}

const HtBoard *
ht_par_model_get_position (HtParModel *self)
{
  g_return_val_if_fail (HT_IS_PAR_MODEL (self), NULL);

  return self->position;
}

GArray *
ht_par_model_dup_tide (HtParModel *self)
{
  const HtParGame *game;

  g_return_val_if_fail (HT_IS_PAR_MODEL (self), NULL);

  if (ht_game_model_get_state (HT_GAME_MODEL (self)) != HT_GAME_STATE_WON)
    return NULL;
  game = self->attempt->game;
  return game->played > 0 && !game->board->anywhere
             ? ht_flood_trace_tide (game->board, game->moves->data, game->played)
             : NULL;
}

/* A puzzle of a pack ends as its tile shows it, however it was won. */
static GArray *
dup_shown_tide (HtParModel *self)
{
  g_autoptr (GArray) tide = ht_par_model_dup_tide (self);

  return tide != NULL && self->attempt->source.origin == HT_ORIGIN_PACK
             ? ht_flood_trace_soonest (self->attempt->game->board)
             : g_steal_pointer (&tide);
}

static gboolean
can_play_on (HtParModel *self)
{
  return ht_game_model_get_state (HT_GAME_MODEL (self)) == HT_GAME_STATE_LOST
         && !ht_board_is_uniform (self->position);
}

static void
notify_can_play_on (GObject *self)
{
  g_object_notify_by_pspec (self, props[PROP_CAN_PLAY_ON]);
}

static void
ht_par_model_replay (HtGameModel *model)
{
  HtParModel *self = HT_PAR_MODEL (model);
  HtParGame *game = self->attempt->game;

  ht_par_game_set_log (game, ht_game_model_get_log (model));
  g_clear_pointer (&self->position, ht_board_free);
  self->position = ht_par_game_dup_position (game, game->played);
  if (game->played < game->limit)
    self->attempt->playing_on = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MOVES]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TIDE]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_CAN_PLAY_ON]);
}

void
ht_par_model_restore (HtParModel *self, HtParAttempt *attempt, const HtMoveLog *log, const char *id)
{
  g_return_if_fail (HT_IS_PAR_MODEL (self) && attempt != NULL);

  ht_game_model_begin_start (HT_GAME_MODEL (self), log);
  g_clear_pointer (&self->attempt, ht_par_attempt_free);
  self->attempt = attempt;
  ht_par_model_replay (HT_GAME_MODEL (self));
  for (guint i = 1; i < N_PROPS; i++)
    g_object_notify_by_pspec (G_OBJECT (self), props[i]);
  ht_game_model_end_start (HT_GAME_MODEL (self), id);
}

void
ht_par_model_start (HtParModel *self, HtParAttempt *attempt)
{
  g_autoptr (HtMoveLog) log = NULL;

  g_return_if_fail (attempt != NULL);

  log = ht_par_game_dup_log (attempt->game);
  ht_par_model_restore (self, attempt, log, NULL);
}

gboolean
ht_par_model_play (HtParModel *self, HtMove move)
{
  g_autoptr (HtFill) fill = NULL;

  g_return_val_if_fail (HT_IS_PAR_MODEL (self), FALSE);

  if (!ht_game_model_is_playable (HT_GAME_MODEL (self))
      || !ht_move_is_legal (move, self->position, self->attempt->game->played))
    return FALSE;

  ht_game_model_begin_move (HT_GAME_MODEL (self), move);
  fill = ht_move_describe (move, self->position);
  ht_par_model_replay (HT_GAME_MODEL (self));
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_FILLED], fill);
  return TRUE;
}

void
ht_par_model_play_on (HtParModel *self)
{
  g_return_if_fail (HT_IS_PAR_MODEL (self));

  if (!can_play_on (self))
    return;
  ht_game_model_begin_change (HT_GAME_MODEL (self));
  self->attempt->playing_on = TRUE;
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_PLAYED_ON]);
}

void
ht_par_model_retry_from (HtParModel *self, guint n_moves)
{
  const HtParAttempt *old;
  HtParAttempt *attempt;

  g_return_if_fail (HT_IS_PAR_MODEL (self));
  g_return_if_fail (ht_game_model_is_dealt (HT_GAME_MODEL (self))
                    && n_moves <= self->attempt->game->played);

  old = self->attempt;
  attempt = ht_par_attempt_new (old->game, old->par, &old->source);
  attempt->retry = old->retry || old->game->moves->len > 0;
  attempt->route = old->route != NULL ? ht_par_game_copy (old->route) : NULL;
  attempt->game->played = n_moves;
  g_byte_array_set_size (attempt->game->moves, n_moves);
  g_array_append_vals (attempt->markers, old->markers->data, old->markers->len);
  ht_par_model_start (self, attempt);
}

guint
ht_par_model_toggle_marker (HtParModel *self, guint cell)
{
  GArray *markers;
  HtMarker marker = { cell, 1 };

  g_return_val_if_fail (HT_IS_PAR_MODEL (self), 0);
  g_return_val_if_fail (
      ht_game_model_is_dealt (HT_GAME_MODEL (self)) && ht_board_has_cell (self->position, cell), 0);

  ht_game_model_begin_change (HT_GAME_MODEL (self));
  markers = self->attempt->markers;
  if (markers->len > 0)
    marker.number += g_array_index (markers, HtMarker, markers->len - 1).number;
  for (guint i = 0; i < markers->len; i++)
    if (g_array_index (markers, HtMarker, i).cell == cell)
      {
        g_array_remove_index (markers, i);
        marker.number = 0;
      }
  if (marker.number > 0)
    g_array_append_val (markers, marker);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MARKERS]);
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_MARKED], marker.number);
  return marker.number;
}

gboolean
ht_par_model_delete_oldest_marker (HtParModel *self)
{
  g_return_val_if_fail (HT_IS_PAR_MODEL (self), FALSE);

  if (!ht_game_model_is_dealt (HT_GAME_MODEL (self)) || self->attempt->markers->len == 0)
    return FALSE;
  ht_par_model_toggle_marker (self, g_array_index (self->attempt->markers, HtMarker, 0).cell);
  return TRUE;
}

void
ht_par_model_improve_par (HtParModel *self, const HtSolution *par)
{
  g_return_if_fail (HT_IS_PAR_MODEL (self));
  g_return_if_fail (ht_game_model_is_dealt (HT_GAME_MODEL (self)) && par != NULL);

  if (!ht_solution_merge (self->attempt->par, par))
    return;
  ht_game_model_begin_change (HT_GAME_MODEL (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PAR]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PROVEN]);
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_PAR_IMPROVED]);
}

void
ht_par_model_challenge (HtParModel *self, guint to_beat, HtParGame *route, gboolean helped)
{
  g_return_if_fail (HT_IS_PAR_MODEL (self) && ht_game_model_is_dealt (HT_GAME_MODEL (self)));

  ht_game_model_begin_change (HT_GAME_MODEL (self));
  self->attempt->source.to_beat = to_beat;
  self->attempt->source.friend_helped = helped;
  g_clear_pointer (&self->attempt->route, ht_par_game_free);
  self->attempt->route = route;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SOURCE]);
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_CHALLENGED]);
}

void
ht_par_model_propose_race (HtParModel *self)
{
  g_return_if_fail (HT_IS_PAR_MODEL (self));

  g_signal_emit (self, signals[SIGNAL_RACE_PROPOSED], 0);
}

static HtGameState
ht_par_model_compute_state (HtGameModel *model)
{
  HtParModel *self = HT_PAR_MODEL (model);
  const HtParGame *game = self->attempt->game;
  guint limit = game->limit == HT_NO_LIMIT ? G_MAXUINT : game->limit;

  if (ht_board_is_uniform (self->position))
    return game->played <= limit ? HT_GAME_STATE_WON : HT_GAME_STATE_LOST;
  if (game->played >= limit && !self->attempt->playing_on)
    return HT_GAME_STATE_LOST;
  return game->moves->len == 0 ? HT_GAME_STATE_READY : HT_GAME_STATE_PLAYING;
}

static void
ht_par_model_restart (HtGameModel *model)
{
  ht_par_model_retry_from (HT_PAR_MODEL (model), 0);
}

static char *
ht_par_model_dup_table (HtGameModel *model)
{
  return ht_par_attempt_dup_table (HT_PAR_MODEL (model)->attempt);
}

static char *
ht_par_model_dup_board_key (HtGameModel *model)
{
  return ht_board_dup_key (HT_PAR_MODEL (model)->attempt->game->board);
}

static HtResult *
ht_par_model_create_result (HtGameModel *model, HtOutcome *outcome)
{
  const HtParAttempt *attempt = HT_PAR_MODEL (model)->attempt;
  const HtParFigures figures = {
    .moves = attempt->game->played,
    .limit = attempt->game->limit,
    .par = attempt->par->moves->len,
    .proven = ht_solution_is_proven (attempt->par),
    .source = attempt->source,
  };

  outcome->retry = attempt->retry;
  return ht_par_result_new (outcome, &figures);
}

static void
ht_par_model_play_move (HtGameModel *model, HtMove move)
{
  ht_par_model_play (HT_PAR_MODEL (model), move);
}

static void
ht_par_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtParModel *self = HT_PAR_MODEL (object);

  /* Before the first game, each has its default. */
  if (self->attempt == NULL)
    return;

  switch (id)
    {
    case PROP_PUZZLE:
      g_value_set_boxed (value, self->attempt->game->board);
      break;
    case PROP_SOURCE:
      g_value_set_boxed (value, &self->attempt->source);
      break;
    case PROP_LIMIT:
      g_value_set_uint (value, self->attempt->game->limit);
      break;
    case PROP_POSITION:
      g_value_set_boxed (value, self->position);
      break;
    case PROP_MOVES:
      g_value_set_uint (value, self->attempt->game->played);
      break;
    case PROP_TIDE:
      g_value_take_boxed (value, dup_shown_tide (self));
      break;
    case PROP_PAR:
      g_value_set_uint (value, self->attempt->par->moves->len);
      break;
    case PROP_PROVEN:
      g_value_set_boolean (value, ht_solution_is_proven (self->attempt->par));
      break;
    case PROP_MARKERS:
      g_value_set_boxed (value, self->attempt->markers);
      break;
    case PROP_CAN_PLAY_ON:
      g_value_set_boolean (value, can_play_on (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_par_model_finalize (GObject *object)
{
  HtParModel *self = HT_PAR_MODEL (object);

  g_clear_pointer (&self->attempt, ht_par_attempt_free);
  g_clear_pointer (&self->position, ht_board_free);
  G_OBJECT_CLASS (ht_par_model_parent_class)->finalize (object);
}

static void
ht_par_model_class_init (HtParModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  HtGameModelClass *model_class = HT_GAME_MODEL_CLASS (klass);

  object_class->get_property = ht_par_model_get_property;
  object_class->finalize = ht_par_model_finalize;
  model_class->compute_state = ht_par_model_compute_state;
  model_class->restart = ht_par_model_restart;
  model_class->dup_table = ht_par_model_dup_table;
  model_class->dup_board_key = ht_par_model_dup_board_key;
  model_class->create_result = ht_par_model_create_result;
  model_class->play = ht_par_model_play_move;
  model_class->replay = ht_par_model_replay;

  props[PROP_PUZZLE] = g_param_spec_boxed ("puzzle", NULL, NULL, HT_TYPE_BOARD, HT_PARAM_READ);
  props[PROP_SOURCE] = g_param_spec_boxed ("source", NULL, NULL, HT_TYPE_PAR_SOURCE, HT_PARAM_READ);
  props[PROP_LIMIT] = g_param_spec_uint ("limit", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_BOARD, HT_PARAM_READ);
  props[PROP_MOVES] = g_param_spec_uint ("moves", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_TIDE] = g_param_spec_boxed ("tide", NULL, NULL, G_TYPE_ARRAY, HT_PARAM_READ);
  props[PROP_PAR] = g_param_spec_uint ("par", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_PROVEN] = g_param_spec_boolean ("proven", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_MARKERS] = g_param_spec_boxed ("markers", NULL, NULL, G_TYPE_ARRAY, HT_PARAM_READ);
  props[PROP_CAN_PLAY_ON] = g_param_spec_boolean ("can-play-on", NULL, NULL, FALSE, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_FILLED] =
      g_signal_new ("filled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, HT_TYPE_FILL | G_SIGNAL_TYPE_STATIC_SCOPE);
  signals[SIGNAL_MARKED] = g_signal_new ("marked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_PLAYED_ON] = g_signal_new ("played-on", G_TYPE_FROM_CLASS (klass),
                                            G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_CHALLENGED] =
      g_signal_new ("challenged", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 0);
  signals[SIGNAL_RACE_PROPOSED] =
      g_signal_new ("race-proposed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PAR_IMPROVED] =
      g_signal_new ("par-improved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 0);
}

static void
ht_par_model_init (HtParModel *self)
{
  g_signal_connect (self, "notify::state", G_CALLBACK (notify_can_play_on), NULL);
}

HtParModel *
ht_par_model_new (void)
{
  return g_object_new (HT_TYPE_PAR_MODEL, NULL);
}
