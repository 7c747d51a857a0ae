#include "model/snake/ht-snake-model.h"

#include "model/snake/ht-snake-result.h"
#include "solver/snake/ht-snake-pilot.h"

#define MAX_TURNS 3

/* How long the end of a round stays in view. */
#define INTERLUDE (1800 * G_TIME_SPAN_MILLISECOND)
/* For the person who did not press the key that starts a round. */
#define GET_SET (900 * G_TIME_SPAN_MILLISECOND)

/* What a person has asked for, and has not had yet. */
typedef struct
{
  HtHeading headings[MAX_TURNS];
  guint length;
} Turns;

struct _HtSnakeModel
{
  HtGameModel parent_instance;

  HtSnakeGame game;
  gboolean running;
  Turns turns[HT_SNAKE_MAX_PEOPLE];
  GTimeSpan until_step;
  GTimeSpan rest; /* spent standing still, before the clock of the steps runs */
  HtSnakeGlide glide;
};

G_DEFINE_FINAL_TYPE (HtSnakeModel, ht_snake_model, HT_TYPE_GAME_MODEL)

static HtSnakeGame *
copy_position (const HtSnakeGame *position)
{
  return g_memdup2 (position, sizeof *position);
}

G_DEFINE_BOXED_TYPE (HtSnakeGame, ht_snake_game, copy_position, g_free)

enum
{
  PROP_POSITION = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

enum
{
  SIGNAL_ATE,
  SIGNAL_ROUND_ENDED,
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

const HtSnakeGame *
ht_snake_model_get_position (HtSnakeModel *self)
{
  g_return_val_if_fail (HT_IS_SNAKE_MODEL (self), NULL);

  return ht_game_model_is_dealt (HT_GAME_MODEL (self)) ? &self->game : NULL;
}

HtSnakeGlide
ht_snake_model_get_glide (HtSnakeModel *self)
{
  HtSnakeGlide glide = HT_SNAKE_STILL;

  g_return_val_if_fail (HT_IS_SNAKE_MODEL (self), glide);

  glide = self->glide;
  glide.progress =
      1 - (double) self->until_step / (double) ht_snake_game_get_interval (&self->game);
  return glide;
}

static void
stand_still (HtSnakeModel *self)
{
  self->running = FALSE;
  memset (self->turns, 0, sizeof self->turns);
}

/* For a game that has been replaced, or has gone on to its next round. */
static void
lay_out (HtSnakeModel *self)
{
  stand_still (self);
  self->until_step = self->rest = 0;
  self->glide = HT_SNAKE_STILL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
}

gboolean
ht_snake_model_restore (HtSnakeModel *self, const HtSnakeGame *position, const char *id)
{
  g_return_val_if_fail (HT_IS_SNAKE_MODEL (self), FALSE);
  g_return_val_if_fail (position != NULL, FALSE);

  if (!ht_snake_game_is_valid (position))
    return FALSE;

  ht_game_model_begin_start (HT_GAME_MODEL (self), NULL);
  self->game = *position;
  lay_out (self);
  ht_game_model_end_start (HT_GAME_MODEL (self), id);
  return TRUE;
}

void
ht_snake_model_start (HtSnakeModel *self,
                      const HtSnakeField *field,
                      HtSnakeLineup lineup,
                      guint64 seed)
{
  HtSnakeGame game;

  g_return_if_fail (field != NULL && ht_snake_field_is_valid (field));
  g_return_if_fail (ht_snake_lineup_is_valid (lineup));

  game = ht_snake_game_start (field, lineup, seed);
  ht_snake_model_restore (self, &game, NULL);
}

static HtHeading
take_heading (HtSnakeModel *self, guint index)
{
  const HtSnake *snake = &self->game.arena.snakes[index];
  HtHeading heading = snake->heading;
  Turns *turns;

  if (snake->crashed)
    return heading;
  if (index >= self->game.lineup.people)
    return ht_snake_pilot (&self->game.arena, index, self->game.lineup.skill);

  turns = &self->turns[index];
  if (turns->length > 0)
    {
      heading = turns->headings[0];
      memmove (turns->headings, turns->headings + 1, --turns->length * sizeof heading);
    }
  return heading;
}

static void
step (HtSnakeModel *self, GTimeSpan late)
{
  HtHeading headings[HT_MAX_SNAKES] = { 0 };
  guint signal = 0;

  ht_game_model_begin_change (HT_GAME_MODEL (self));
  self->running = TRUE;
  for (guint i = 0; i < self->game.arena.n_snakes; i++)
    headings[i] = take_heading (self, i);
  self->glide.step = ht_snake_game_step (&self->game, headings);
  self->until_step = ht_snake_game_get_interval (&self->game) - late;

  for (guint i = 0; i < self->game.arena.n_snakes; i++)
    {
      gboolean ate = self->glide.step.fates[i] == HT_SNAKE_ATE;

      self->glide.meals[i] = self->glide.meals[i] << 1 | ate;
      if (ate && i < self->game.lineup.people)
        signal = signals[SIGNAL_ATE];
    }
  if (ht_snake_game_is_round_over (&self->game))
    {
      self->until_step = 0;
      self->rest = INTERLUDE;
      if (ht_snake_lineup_has_rivals (self->game.lineup))
        signal = signals[SIGNAL_ROUND_ENDED];
    }

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_POSITION]);
  ht_game_model_end_change (HT_GAME_MODEL (self), signal);
}

static void
next_round (HtSnakeModel *self)
{
  ht_game_model_begin_change (HT_GAME_MODEL (self));
  ht_snake_game_next_round (&self->game);
  lay_out (self);
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_PAUSED]);
}

void
ht_snake_model_advance (HtSnakeModel *self, GTimeSpan elapsed)
{
  g_return_if_fail (HT_IS_SNAKE_MODEL (self));

  if (get_state (self) != HT_GAME_STATE_PLAYING)
    return;

  self->rest = MAX (self->rest - elapsed, 0);
  if (self->rest > 0)
    return;

  /* Carrying over what a step is late keeps the speed at any frame rate. After a stall that would
   * be a burst, so then the time is simply lost. */
  self->until_step -= elapsed;
  if (ht_snake_game_is_round_over (&self->game))
    next_round (self);
  else if (self->until_step <= 0)
    step (self, elapsed < ht_snake_game_get_interval (&self->game) ? -self->until_step : 0);
  else
    g_signal_emit (self, signals[SIGNAL_GLIDED], 0);
}

/* After a rest that gives the players time to react. */
static void
run_after (HtSnakeModel *self, GTimeSpan rest)
{
  ht_game_model_begin_change (HT_GAME_MODEL (self));
  self->running = TRUE;
  self->rest = rest;
  ht_game_model_end_change (HT_GAME_MODEL (self), 0);
}

void
ht_snake_model_go (HtSnakeModel *self)
{
  g_return_if_fail (HT_IS_SNAKE_MODEL (self));

  if (!ht_game_model_is_playable (HT_GAME_MODEL (self)))
    return;

  if (ht_snake_game_is_round_over (&self->game))
    next_round (self);
  else if (self->running)
    return;
  else if (self->game.arena.steps > 0)
    run_after (self, ht_snake_game_get_interval (&self->game));
  else if (self->game.lineup.people > 1)
    run_after (self, GET_SET);
  else
    step (self, 0);
}

void
ht_snake_model_pause (HtSnakeModel *self)
{
  g_return_if_fail (HT_IS_SNAKE_MODEL (self));

  if (get_state (self) != HT_GAME_STATE_PLAYING)
    return;
  ht_game_model_begin_change (HT_GAME_MODEL (self));
  stand_still (self);
  ht_game_model_end_change (HT_GAME_MODEL (self), signals[SIGNAL_PAUSED]);
}

static void
queue_turn (HtSnakeModel *self, guint person, HtHeading heading)
{
  const HtSnakeArena *arena = &self->game.arena;
  const HtSnake *snake = &arena->snakes[person];
  Turns *turns = &self->turns[person];
  HtHeading last = turns->length > 0 ? turns->headings[turns->length - 1] : snake->heading;
  guint next;

  /* The key that starts a round must not also end it. */
  if (arena->steps == 0 && !ht_snake_field_move (&arena->field, snake->body[0], heading, &next))
    return;
  if (heading != last && ht_snake_can_turn (snake, last, heading) && turns->length < MAX_TURNS)
    turns->headings[turns->length++] = heading;
}

void
ht_snake_model_steer (HtSnakeModel *self, guint person, HtHeading heading)
{
  g_return_if_fail (HT_IS_SNAKE_MODEL (self));
  g_return_if_fail (heading < HT_N_HEADINGS);

  if (person >= self->game.lineup.people)
    return;
  if (!ht_snake_game_is_round_over (&self->game))
    queue_turn (self, person, heading);
  /* A turn that comes too late for a round must not hide how that ended. */
  if (!self->running)
    ht_snake_model_go (self);
}

static HtGameState
ht_snake_model_compute_state (HtGameModel *model)
{
  const HtSnakeModel *self = HT_SNAKE_MODEL (model);
  const HtSnakeGame *game = &self->game;

  if (ht_snake_game_is_over (game))
    return ht_snake_game_find_winner (game) < game->lineup.people ? HT_GAME_STATE_WON
                                                                  : HT_GAME_STATE_LOST;
  if (self->running)
    return HT_GAME_STATE_PLAYING;
  return game->round == 0 && game->arena.steps == 0 ? HT_GAME_STATE_READY : HT_GAME_STATE_PAUSED;
}

static void
ht_snake_model_restart (HtGameModel *model)
{
  const HtSnakeGame *game = &HT_SNAKE_MODEL (model)->game;

  ht_snake_model_start (HT_SNAKE_MODEL (model), &game->arena.field, game->lineup,
                        ht_random_fresh_seed ());
}

static char *
ht_snake_model_dup_table (HtGameModel *model)
{
  const HtSnakeGame *game = &HT_SNAKE_MODEL (model)->game;

  return ht_snake_table_print (&game->arena.field, game->lineup);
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
  const HtSnakeGame *game = &HT_SNAKE_MODEL (model)->game;
  HtSnakeFigures figures = { game->arena.snakes[0].length, game->arena.steps };

  if (ht_snake_lineup_has_rivals (game->lineup))
    figures = (HtSnakeFigures){ .rounds = game->round + 1 };
  for (guint person = 0; person < game->lineup.people; person++)
    figures.wins = MAX (figures.wins, game->wins[person]);
  return ht_snake_result_new (outcome, &figures);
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

  props[PROP_POSITION] =
      g_param_spec_boxed ("position", NULL, NULL, HT_TYPE_SNAKE_GAME, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_ATE] = g_signal_new ("ate", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ROUND_ENDED] =
      g_signal_new ("round-ended", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 0);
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
