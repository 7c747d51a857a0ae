#include "store/snake/ht-snake-codec.h"

#include "model/snake/ht-snake-model.h"
#include "model/snake/ht-snake-result.h"
#include "store/ht-codec.h"

const char *const ht_snake_slots[] = { "snake/solo", "snake/rivals", "snake/rivals-for-two", NULL };

static GVariant *
pack_body (const HtSnake *snake)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, snake->body, snake->length,
                                    sizeof snake->body[0]);
}

static gboolean
unpack_body (HtSnake *snake, GVariant *body)
{
  if (body == NULL || g_variant_n_children (body) > HT_SNAKE_MAX_CELLS)
    return FALSE;
  snake->length = g_variant_n_children (body);
  for (guint i = 0; i < snake->length; i++)
    g_variant_get_child (body, i, "u", &snake->body[i]);
  return TRUE;
}

static void
save_rivals (const HtSnakeGame *game, GVariantDict *fields)
{
  GVariantBuilder rivals = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ubauuu)"));

  for (guint i = 1; i < game->arena.n_snakes; i++)
    {
      const HtSnake *snake = &game->arena.snakes[i];

      g_variant_builder_add (&rivals, "(ub@auuu)", snake->heading, snake->crashed,
                             pack_body (snake), game->arena.food[i], game->wins[i]);
    }
  g_variant_dict_insert (fields, "round", "u", game->round);
  g_variant_dict_insert (fields, "wins", "u", game->wins[0]);
  g_variant_dict_insert_value (fields, "rivals", g_variant_builder_end (&rivals));
}

static gboolean
load_rivals (HtSnakeGame *game, GVariantDict *fields)
{
  g_autoptr (GVariant) rivals =
      g_variant_dict_lookup_value (fields, "rivals", G_VARIANT_TYPE ("a(ubauuu)"));

  if (rivals == NULL || g_variant_n_children (rivals) != game->arena.n_snakes - 1)
    return FALSE;
  game->round = ht_dictionary_get_uint (fields, "round");
  game->wins[0] = ht_dictionary_get_uint (fields, "wins");
  for (guint i = 1; i < game->arena.n_snakes; i++)
    {
      HtSnake *snake = &game->arena.snakes[i];
      g_autoptr (GVariant) body = NULL;

      g_variant_get_child (rivals, i - 1, "(ub@auuu)", &snake->heading, &snake->crashed, &body,
                           &game->arena.food[i], &game->wins[i]);
      if (!unpack_body (snake, body))
        return FALSE;
    }
  return TRUE;
}

static void
save (HtGameModel *model, GVariantDict *fields)
{
  const HtSnakeGame *game = ht_snake_model_get_position (HT_SNAKE_MODEL (model));
  const HtSnakeArena *arena = &game->arena;

  g_variant_dict_insert_value (fields, "field",
                               g_variant_new_take_string (ht_game_model_dup_table (model)));
  g_variant_dict_insert (fields, "random", "t", arena->random.state);
  g_variant_dict_insert (fields, "heading", "u", arena->snakes[0].heading);
  g_variant_dict_insert (fields, "food", "u", arena->food[0]);
  g_variant_dict_insert (fields, "steps", "u", arena->steps);
  g_variant_dict_insert (fields, "crashed", "b", arena->snakes[0].crashed);
  g_variant_dict_insert_value (fields, "body", pack_body (&arena->snakes[0]));
  if (ht_snake_lineup_has_rivals (game->lineup))
    save_rivals (game, fields);
}

static gboolean
load (HtGameModel *model, GVariantDict *fields, const char *id)
{
  g_autoptr (GVariant) body = g_variant_dict_lookup_value (fields, "body", G_VARIANT_TYPE ("au"));
  HtSnakeGame game = { 0 };
  HtSnakeArena *arena = &game.arena;

  if (!ht_snake_table_parse (ht_dictionary_get_string (fields, "field"), &arena->field,
                             &game.lineup))
    return FALSE;
  arena->n_snakes = game.lineup.people + game.lineup.computers;
  arena->food[0] = ht_dictionary_get_uint (fields, "food");
  arena->steps = ht_dictionary_get_uint (fields, "steps");
  arena->snakes[0].heading = ht_dictionary_get_uint (fields, "heading");
  arena->snakes[0].crashed = ht_dictionary_get_boolean (fields, "crashed");

  return g_variant_dict_lookup (fields, "random", "t", &arena->random.state)
         && unpack_body (&arena->snakes[0], body)
         && (!ht_snake_lineup_has_rivals (game.lineup) || load_rivals (&game, fields))
         && ht_snake_model_restore (HT_SNAKE_MODEL (model), &game, id);
}

static char *
find_slot (GVariantDict *fields)
{
  HtSnakeField field;
  HtSnakeLineup lineup;

  if (!ht_snake_table_parse (ht_dictionary_get_string (fields, "field"), &field, &lineup)
      || !ht_snake_lineup_has_rivals (lineup))
    return g_strdup (ht_snake_slots[0]);
  return g_strdup (ht_snake_slots[lineup.people]);
}

static void
write_result (HtResult *result, GVariantDict *fields)
{
  const HtSnakeFigures *figures = ht_snake_result_get_figures (result);

  if (figures->rounds > 0)
    {
      g_variant_dict_insert (fields, "rounds", "u", figures->rounds);
      g_variant_dict_insert (fields, "wins", "u", figures->wins);
    }
  else
    {
      g_variant_dict_insert (fields, "length", "u", figures->length);
      g_variant_dict_insert (fields, "steps", "u", figures->steps);
    }
}

static HtResult *
read_result (const HtOutcome *outcome, GVariantDict *fields)
{
  const HtSnakeFigures figures = {
    ht_dictionary_get_uint (fields, "length"),
    ht_dictionary_get_uint (fields, "steps"),
    ht_dictionary_get_uint (fields, "rounds"),
    ht_dictionary_get_uint (fields, "wins"),
  };

  return ht_snake_result_new (outcome, &figures);
}

const HtCodec ht_snake_codec = {
  .game = "snake",
  .moves = { "ate", "round-ended", "paused" },
  .save = save,
  .load = load,
  .find_slot = find_slot,
  .write_result = write_result,
  .read_result = read_result,
};
