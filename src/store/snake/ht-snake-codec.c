#include "store/snake/ht-snake-codec.h"

#include "model/snake/ht-snake-model.h"
#include "model/snake/ht-snake-result.h"
#include "store/ht-codec.h"

static void
save (HtGameModel *model, GVariantDict *fields)
{
  const HtSnake *game = ht_snake_model_get_position (HT_SNAKE_MODEL (model));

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
load (HtGameModel *model, GVariant *fields, const char *id)
{
  g_autoptr (GVariantIter) body = NULL;
  HtSnake game = {
    .heading = ht_dictionary_get_uint (fields, "heading"),
    .food = ht_dictionary_get_uint (fields, "food"),
    .steps = ht_dictionary_get_uint (fields, "steps"),
    .crashed = ht_dictionary_get_boolean (fields, "crashed"),
  };

  if (!ht_snake_field_parse (&game.field, ht_dictionary_get_string (fields, "field"))
      || !g_variant_lookup (fields, "random", "t", &game.random.state)
      || !g_variant_lookup (fields, "body", "au", &body)
      || g_variant_iter_n_children (body) > HT_SNAKE_MAX_CELLS)
    return FALSE;
  for (guint32 cell; g_variant_iter_next (body, "u", &cell);)
    game.body[game.length++] = cell;
  return ht_snake_model_restore (HT_SNAKE_MODEL (model), &game, id);
}

static void
write_result (HtResult *result, GVariantDict *fields)
{
  g_variant_dict_insert (fields, "length", "u", ht_snake_result_get_figures (result)->length);
  g_variant_dict_insert (fields, "steps", "u", ht_snake_result_get_figures (result)->steps);
}

static HtResult *
read_result (const HtOutcome *outcome, GVariant *fields)
{
  const HtSnakeFigures figures = { ht_dictionary_get_uint (fields, "length"),
                                   ht_dictionary_get_uint (fields, "steps") };

  return ht_snake_result_new (outcome, &figures);
}

const HtCodec ht_snake_codec = {
  .game = "snake",
  .moves = { "ate", "paused" },
  .save = save,
  .load = load,
  .write_result = write_result,
  .read_result = read_result,
};
