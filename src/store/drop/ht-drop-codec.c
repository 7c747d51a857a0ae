#include "store/drop/ht-drop-codec.h"

#include "model/drop/ht-drop-model.h"
#include "model/drop/ht-drop-result.h"
#include "store/ht-codec.h"

static void
save (HtGameModel *model, GVariantDict *fields)
{
  const HtDropAttempt *attempt = ht_drop_model_get_attempt (HT_DROP_MODEL (model));
  GVariantBuilder plays = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));

  for (guint i = 0; i < attempt->plays->len; i++)
    g_variant_builder_add (&plays, "u", attempt->plays->data[i]);
  g_variant_dict_insert (fields, "mode", "u", attempt->setup.mode);
  g_variant_dict_insert (fields, "size", "u", attempt->setup.size);
  g_variant_dict_insert (fields, "colors", "u", attempt->setup.n_colors);
  g_variant_dict_insert (fields, "seed", "t", attempt->seed);
  g_variant_dict_insert (fields, "plays", "au", &plays);
  g_variant_dict_insert (fields, "played", "u", attempt->played);
  g_variant_dict_insert (fields, "undos", "u", attempt->undos);
}

static gboolean
load (HtGameModel *model, GVariantDict *fields, const char *id)
{
  g_autoptr (GByteArray) plays = g_byte_array_new ();
  g_autoptr (GVariantIter) iter = NULL;
  HtDropAttempt attempt = {
    .setup = { ht_dictionary_get_uint (fields, "mode"), ht_dictionary_get_uint (fields, "size"),
               ht_dictionary_get_uint (fields, "colors") },
    .plays = plays,
    .played = ht_dictionary_get_uint (fields, "played"),
    .undos = ht_dictionary_get_uint (fields, "undos"),
  };

  if (!g_variant_dict_lookup (fields, "seed", "t", &attempt.seed)
      || !g_variant_dict_lookup (fields, "plays", "au", &iter))
    return FALSE;
  for (guint32 cell; g_variant_iter_next (iter, "u", &cell);)
    g_byte_array_append (plays, &(guint8){ MIN (cell, HT_DROP_MAX_SIZE) }, 1);
  return ht_drop_model_restore (HT_DROP_MODEL (model), &attempt, id);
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
  .write_result = write_result,
  .read_result = read_result,
};
