#include "model/snake/ht-snake-model.h"

#include "model/snake/ht-snake-result.h"

#define MAX_TURNS 3

struct _HtSnakeModel
{
  HtGameModel parent_instance;

  HtSnake game;
  gboolean running;
  HtHeading turns[MAX_TURNS];
  guint n_turns;
  GTimeSpan until_step;
  GTimeSpan rest; /* spent standing still, before the clock of the steps runs */
  guint vacated;
};

G_DEFINE_FINAL_TYPE (HtSnakeModel, ht_snake_model, HT_TYPE_GAME_MODEL)

static HtSnake *
copy_position (const HtSnake *position)
{
  return g_memdup2 (position, sizeof *position);
}

G_DEFINE_BOXED_TYPE (HtSnake, ht_snake, copy_position, g_free)

enum
{
  PROP_POSITION = 1,
  PROP_LENGTH,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_ATE,
  SIGNAL_PAUSED,
  SIGNAL_GLIDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static HtGameState
get_state (HtSnakeModel *self)
{
  return ht_game_model_get_state (HT_GAME_MODEL (self));
}

static GTimeSpan
get_interval (HtSnakeModel *self)
{
  return ht_snake_field_get_interval (&self->game.field, self->game.length);
}

const HtSnake *
ht_snake_model_get_position (HtSnakeModel *self)
{
  g_return_val_if_fail (HT_IS_SNAKE_MODEL (self), NULL);

  return ht_game_model_is_dealt (HT_GAME_MODEL (self)) ? &self->game : NULL;
}

HtSnakeGlide
ht_snake_model_get_glide (HtSnakeModel *self)
{
  HtSnakeGlide glide = { HT_SNAKE_NO_CELL, 1 };

  g_return_val_if_fail (HT_IS_SNAKE_MODEL (self), glide);

  glide.vacated = self->vacated;
  if (self->until_step > 0 && ht_game_model_is_in_progress (HT_GAME_MODEL (self)))
    glide.progress -= (double) self->until_step / (double) get_interval (self);
  return glide;
}

gboolean
ht_snake_model_restore (HtSnakeModel *self, const HtSnake *position, const char *id)
{
  g_return_val_if_fail (HT_IS_SNAKE_MODEL (self), FALSE);
  g_return_val_if_fail (position != NULL, FALSE);

  if (!ht_snake_is_valid (position))
    return FALSE;

  ht_game_model_begin_change (HT_GAME_MODEL (self));
  self->game = *position;
  self->running = FALSE;
  self->n_turns = 0;
  self->until_step = self->rest = 0;
  self->vacated = HT_SNAKE_NO_CELL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LENGTH]);
  ht_game_model_end_start (HT_GAME_MODEL (self), id);
  return TRUE;
}

void
ht_snake_model_start (HtSnakeModel *self, const HtSnakeField *field, guint64 seed)
{
  HtSnake game;

  g_return_if_fail (field != NULL && ht_snake_field_is_valid (field));

  game = ht_snake_start (field, seed);
  ht_snake_model_restore (self, &game, NULL);
}

static void
step (HtSnakeModel *self, GTimeSpan late)
{
  HtHeading heading = self->n_turns > 0 ? self->turns[0] : self->game.heading;
  guint length = self->game.length;

  ht_game_model_begin_change (HT_GAME_MODEL (self));
  if (self->n_turns > 0)
    memmove (self->turns, self->turns + 1, --self->n_turns * sizeof self->turns[0]);
  self->vacated = ht_snake_step (&self->game, heading);
  self->until_step = get_interval (self) - late;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  if (self->game.length > length)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LENGTH]);
  ht_game_model_end_change (HT_GAME_MODEL (self),
                            self->game.length > length ? signals[SIGNAL_ATE] : 0);
}

void
ht_snake_model_advance (HtSnakeModel *self, GTimeSpan elapsed)
{
  g_return_if_fail (HT_IS_SNAKE_MODEL (self));

  if (get_state (self) != HT_GAME_STATE_PLAYING)
    return;

  /* Carrying over what a step is late keeps the speed at any frame rate. After a stall that would
   * be a burst, so then the time is simply lost. */
  self->rest = MAX (self->rest - elapsed, 0);
  if (self->rest > 0)
    return;
  self->until_step -= elapsed;
  if (self->until_step <= 0)
    step (self, elapsed < get_interval (self) ? -self->until_step : 0);
  else
    g_signal_emit (self, signals[SIGNAL_GLIDED], 0);
}

void
ht_snake_model_go (HtSnakeModel *self)
{
  g_return_if_fail (HT_IS_SNAKE_MODEL (self));

  if (get_state (self) == HT_GAME_STATE_READY)
    {
      self->running = TRUE;
      step (self, 0);
    }
  else if (get_state (self) == HT_GAME_STATE_PAUSED)
    {
      ht_game_model_begin_change (HT_GAME_MODEL (self));
      self->running = TRUE;
      /* A game that was restored has no step under way, and gets a whole one to react in. */
      if (self->until_step == 0)
        self->rest = get_interval (self);
      ht_game_model_end_change (HT_GAME_MODEL (self), 0);
    }
}

void
ht_snake_model_pause (HtSnakeModel *self)
{
  g_return_if_fail (HT_IS_SNAKE_MODEL (self));

  if (get_state (self) != HT_GAME_STATE_PLAYING)
    return;
  ht_game_model_begin_change (HT_GAME_MODEL (self));
  self->running = FALSE;
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_PAUSED]);
}

void
ht_snake_model_steer (HtSnakeModel *self, HtHeading heading)
{
  HtHeading last;
  gboolean waiting;
  guint next;

  g_return_if_fail (HT_IS_SNAKE_MODEL (self));
  g_return_if_fail (heading < HT_N_HEADINGS);

  last = self->n_turns > 0 ? self->turns[self->n_turns - 1] : self->game.heading;
  waiting = get_state (self) == HT_GAME_STATE_READY;

  /* The key that starts the game must not also end it. */
  if ((waiting ? ht_snake_field_move (&self->game.field, self->game.body[0], heading, &next)
               : get_state (self) == HT_GAME_STATE_PLAYING)
      && heading != last && ht_snake_can_turn (&self->game, last, heading)
      && self->n_turns < MAX_TURNS)
    self->turns[self->n_turns++] = heading;
  if (waiting)
    ht_snake_model_go (self);
}

static HtGameState
ht_snake_model_compute_state (HtGameModel *model)
{
  const HtSnakeModel *self = HT_SNAKE_MODEL (model);

  if (self->game.crashed)
    return HT_GAME_STATE_LOST;
  if (self->game.food == HT_SNAKE_NO_CELL)
    return HT_GAME_STATE_WON;
  if (self->running)
    return HT_GAME_STATE_PLAYING;
  return self->game.steps == 0 ? HT_GAME_STATE_READY : HT_GAME_STATE_PAUSED;
}

static void
ht_snake_model_restart (HtGameModel *model)
{
  ht_snake_model_start (HT_SNAKE_MODEL (model), &HT_SNAKE_MODEL (model)->game.field,
                        ht_random_fresh_seed ());
}

static char *
ht_snake_model_dup_table (HtGameModel *model)
{
  return ht_snake_field_print (&HT_SNAKE_MODEL (model)->game.field);
}

/* No two games have the same food, so each is a board of its own. */
static char *
ht_snake_model_dup_board_key (HtGameModel *model)
{
  return g_strdup (ht_game_model_get_id (model));
}

static HtResult *
ht_snake_model_create_result (HtGameModel *model, HtOutcome *outcome)
{
  const HtSnake *game = &HT_SNAKE_MODEL (model)->game;

  return ht_snake_result_new (outcome, &(HtSnakeFigures){ game->length, game->steps });
}

static void
ht_snake_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtSnakeModel *self = HT_SNAKE_MODEL (object);

  switch (id)
    {
    case PROP_POSITION:
      g_value_set_boxed (value, ht_snake_model_get_position (self));
      break;
    case PROP_LENGTH:
      g_value_set_uint (value, self->game.length);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_snake_model_class_init (HtSnakeModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  HtGameModelClass *model_class = HT_GAME_MODEL_CLASS (klass);

  object_class->get_property = ht_snake_model_get_property;
  model_class->compute_state = ht_snake_model_compute_state;
  model_class->restart = ht_snake_model_restart;
  model_class->dup_table = ht_snake_model_dup_table;
  model_class->dup_board_key = ht_snake_model_dup_board_key;
  model_class->create_result = ht_snake_model_create_result;

  props[PROP_POSITION] = g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_SNAKE, HT_PARAM_READ);
  props[PROP_LENGTH] = g_param_spec_uint ("length", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_ATE] = g_signal_new ("ate", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_PAUSED] = g_signal_new ("paused", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_GLIDED] = g_signal_new ("glided", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_snake_model_init (HtSnakeModel *self)
{
}

HtSnakeModel *
ht_snake_model_new (void)
{
  return g_object_new (HT_TYPE_SNAKE_MODEL, NULL);
}
