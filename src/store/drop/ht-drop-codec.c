#include "store/drop/ht-drop-codec.h"

#include "model/drop/ht-drop-model.h"
#include "model/drop/ht-drop-result.h"
#include "store/ht-codec.h"
#include "store/ht-move-fields.h"

const char *const ht_drop_slots[] = { "drop/journey", "drop/classic", "drop/clear", NULL };

static void
save (HtGameModel *model, GVariantDict *fields)
{
  const HtDropAttempt *attempt = ht_drop_model_get_attempt (HT_DROP_MODEL (model));

  g_variant_dict_insert (fields, "mode", "u", attempt->setup.mode);
  g_variant_dict_insert (fields, "size", "u", attempt->setup.size);
  g_variant_dict_insert (fields, "colors", "u", attempt->setup.n_colors);
  g_variant_dict_insert (fields, "seed", "t", attempt->seed);
  ht_fields_save_moves (fields, ht_game_model_get_log (model), HT_MOVE_CELLS);
}

static gboolean
load (HtGameModel *model, GVariantDict *fields, const char *id)
{
  g_autoptr (HtMoveLog) log = ht_fields_load_moves (fields, HT_MOVE_CELLS);
  HtDropAttempt attempt = { { ht_dictionary_get_uint (fields, "mode"),
                              ht_dictionary_get_uint (fields, "size"),
                              ht_dictionary_get_uint (fields, "colors") } };

  return log != NULL && g_variant_dict_lookup (fields, "seed", "t", &attempt.seed)
         && ht_drop_model_restore (HT_DROP_MODEL (model), &attempt, log, id);
}

static char *
find_slot (GVariantDict *fields)
{
  return g_strdup (ht_drop_slots[MIN (ht_dictionary_get_uint (fields, "mode"), HT_DROP_CLEAR)]);
}

static void
write_result (HtResult *result, GVariantDict *fields)
{
  g_variant_dict_insert (fields, "points", "u", ht_drop_result_get_figures (result)->points);
  g_variant_dict_insert (fields, "level", "u", ht_drop_result_get_figures (result)->level);
  if (ht_drop_result_get_figures (result)->blocks > 0)
    g_variant_dict_insert (fields, "blocks", "u", ht_drop_result_get_figures (result)->blocks);
  g_variant_dict_insert (fields, "undos", "u", ht_result_get_outcome (result)->undos);
  if (ht_result_get_outcome (result)->retry)
    g_variant_dict_insert (fields, "retry", "b", TRUE);
}

static HtResult *
read_result (const HtOutcome *outcome, GVariantDict *fields)
{
  const HtDropFigures figures = { ht_dictionary_get_uint (fields, "points"),
                                  ht_dictionary_get_uint (fields, "level"),
                                  ht_dictionary_get_uint (fields, "blocks") };

  return ht_drop_result_new (outcome, &figures);
}

const HtCodec ht_drop_codec = {
  .game = "drop",
  .moves = { "dropped" },
  .save = save,
  .load = load,
  .find_slot = find_slot,
  .write_result = write_result,
  .read_result = read_result,
};
