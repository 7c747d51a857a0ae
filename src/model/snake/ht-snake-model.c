#include "model/snake/ht-snake-model.h"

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

static guint ate_signal;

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
ht_snake_model_get_game (HtSnakeModel *self)
{
  return &self->game;
}

HtSnakeGlide
ht_snake_model_get_glide (HtSnakeModel *self)
{
  gboolean gliding = self->until_step > 0 && ht_game_model_is_in_progress (HT_GAME_MODEL (self));

  return (HtSnakeGlide){ self->vacated,
                         gliding ? 1 - (double) self->until_step / (double) get_interval (self)
                                 : 1 };
}

static void
set_game (HtSnakeModel *self, const HtSnake *game)
{
  self->game = *game;
  self->running = FALSE;
  self->n_turns = 0;
  self->until_step = self->rest = 0;
  self->vacated = HT_SNAKE_NO_CELL;
}

void
ht_snake_model_start (HtSnakeModel *self, const HtSnakeField *field, guint64 seed)
{
  HtSnake game = ht_snake_start (field, seed);

  set_game (self, &game);
  ht_game_model_begin_attempt (HT_GAME_MODEL (self));
}

static void
step (HtSnakeModel *self, GTimeSpan late)
{
  HtHeading heading = self->n_turns > 0 ? self->turns[0] : self->game.heading;
  guint length = self->game.length;

  if (self->n_turns > 0)
    memmove (self->turns, self->turns + 1, --self->n_turns * sizeof self->turns[0]);
  self->vacated = ht_snake_step (&self->game, heading);
  self->until_step = get_interval (self) - late;

  if (self->game.length > length)
    g_signal_emit (self, ate_signal, 0);
  if (self->game.length > length || self->game.crashed)
    ht_game_model_commit (HT_GAME_MODEL (self));
  else
    ht_game_model_refresh (HT_GAME_MODEL (self));
}

void
ht_snake_model_advance (HtSnakeModel *self, GTimeSpan elapsed)
{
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
}

void
ht_snake_model_go (HtSnakeModel *self)
{
  if (get_state (self) != HT_GAME_STATE_READY && get_state (self) != HT_GAME_STATE_PAUSED)
    return;
  self->running = TRUE;
  /* A game that was loaded has no step under way, and gets a whole one to react in. */
  if (self->until_step == 0 && get_state (self) == HT_GAME_STATE_PAUSED)
    self->rest = get_interval (self);
  if (get_state (self) == HT_GAME_STATE_READY)
    step (self, 0);
  else
    ht_game_model_refresh (HT_GAME_MODEL (self));
}

void
ht_snake_model_pause (HtSnakeModel *self)
{
  if (get_state (self) != HT_GAME_STATE_PLAYING)
    return;
  self->running = FALSE;
  ht_game_model_commit (HT_GAME_MODEL (self));
}

void
ht_snake_model_steer (HtSnakeModel *self, HtHeading heading)
{
  HtHeading last = self->n_turns > 0 ? self->turns[self->n_turns - 1] : self->game.heading;
  gboolean waiting = get_state (self) == HT_GAME_STATE_READY;
  guint next;

  /* The key that starts the game must not also end it. */
  if ((waiting ? ht_snake_field_move (&self->game.field, self->game.body[0], heading, &next)
               : get_state (self) == HT_GAME_STATE_PLAYING)
      && heading != last && ht_snake_can_turn (&self->game, last, heading)
      && self->n_turns < MAX_TURNS)
    self->turns[self->n_turns++] = heading;
  if (waiting)
    ht_snake_model_go (self);
}

guint
ht_snake_model_get_best (HtSnakeModel *self)
{
  const GPtrArray *scores = ht_store_get_scores (ht_game_model_get_store (HT_GAME_MODEL (self)));
  g_autofree char *table = ht_snake_field_print (&self->game.field);

  for (guint i = 0; i < scores->len; i++)
    {
      const HtRecord *score = scores->pdata[i];

      if (g_str_equal (score->table, table)
          && g_str_equal (score->game, ht_game_model_get_name (HT_GAME_MODEL (self))))
        return ht_fields_get_uint (score->fields, "length");
    }
  return 0;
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

static void
ht_snake_model_pause_unattended (HtGameModel *model)
{
  ht_snake_model_pause (HT_SNAKE_MODEL (model));
}

static char *
ht_snake_model_dup_table (HtGameModel *model)
{
  return ht_snake_field_print (&HT_SNAKE_MODEL (model)->game.field);
}

static void
ht_snake_model_save (HtGameModel *model, GVariantDict *fields)
{
  const HtSnake *game = &HT_SNAKE_MODEL (model)->game;

  g_variant_dict_insert_value (fields, "field",
                               g_variant_new_take_string (ht_snake_field_print (&game->field)));
  g_variant_dict_insert (fields, "random", "t", game->random.state);
  g_variant_dict_insert (fields, "heading", "u", game->heading);
  g_variant_dict_insert (fields, "food", "u", game->food);
  g_variant_dict_insert (fields, "steps", "u", game->steps);
  g_variant_dict_insert (fields, "crashed", "b", game->crashed);
  g_variant_dict_insert_value (fields, "body",
                               g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, game->body,
                                                          game->length, sizeof game->body[0]));
}

static gboolean
ht_snake_model_load (HtGameModel *model, GVariant *fields)
{
  HtSnakeModel *self = HT_SNAKE_MODEL (model);
  g_autoptr (GVariantIter) body = NULL;
  HtSnake game = {
    .heading = ht_fields_get_uint (fields, "heading"),
    .food = ht_fields_get_uint (fields, "food"),
    .steps = ht_fields_get_uint (fields, "steps"),
    .crashed = ht_fields_get_boolean (fields, "crashed"),
  };

  if (!ht_snake_field_parse (&game.field, ht_fields_get_string (fields, "field"))
      || !g_variant_lookup (fields, "random", "t", &game.random.state)
      || !g_variant_lookup (fields, "body", "au", &body)
      || g_variant_iter_n_children (body) > HT_SNAKE_MAX_CELLS)
    return FALSE;
  for (guint32 cell; g_variant_iter_next (body, "u", &cell);)
    game.body[game.length++] = cell;
  if (!ht_snake_is_valid (&game))
    return FALSE;

  set_game (self, &game);
  return TRUE;
}

/* No two games have the same food, so each is a board of its own. */
static char *
ht_snake_model_dup_board_key (HtGameModel *model)
{
  return g_strdup (ht_game_model_get_attempt_id (model));
}

static void
ht_snake_model_describe_result (HtGameModel *model, GVariantDict *fields)
{
  const HtSnake *game = &HT_SNAKE_MODEL (model)->game;
  const gint64 rank[] = { -(gint64) game->length, game->steps };

  g_variant_dict_insert (fields, "length", "u", game->length);
  g_variant_dict_insert (fields, "steps", "u", game->steps);
  ht_result_set_rank (fields, rank, G_N_ELEMENTS (rank));
}

static gboolean
ht_snake_model_measure (GVariant *result, gboolean first, guint *value)
{
  *value = ht_fields_get_uint (result, "length");
  return TRUE;
}

static void
ht_snake_model_class_init (HtSnakeModelClass *klass)
{
  HtGameModelClass *model_class = HT_GAME_MODEL_CLASS (klass);

  model_class->name = "snake";
  model_class->compute_state = ht_snake_model_compute_state;
  model_class->restart = ht_snake_model_restart;
  model_class->pause = ht_snake_model_pause_unattended;
  model_class->save = ht_snake_model_save;
  model_class->load = ht_snake_model_load;
  model_class->dup_table = ht_snake_model_dup_table;
  model_class->dup_board_key = ht_snake_model_dup_board_key;
  model_class->describe_result = ht_snake_model_describe_result;
  model_class->measure = ht_snake_model_measure;

  ate_signal = g_signal_new ("ate", HT_TYPE_SNAKE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
}

static void
ht_snake_model_init (HtSnakeModel *self)
{
}
