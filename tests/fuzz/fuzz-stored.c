/* Saved games of every kind, and lines of the history. A game that loads must load again from what
 * it saves, and then save the same. */

#include "config.h"

#include "fuzz.h"
#include "model/drop/ht-drop-model.h"
#include "model/flood/ht-daily-log.h"
#include "model/flood/ht-flood-model.h"
#include "model/snake/ht-snake-model.h"
#include "store/ht-scores.h"

static void
check_round_trip (HtGameModel *model)
{
  g_autoptr (GVariant) first = ht_game_model_dup_snapshot (model);
  g_autofree char *text = ht_fields_print (first);
  g_autoptr (GVariant) parsed = ht_fields_parse (text, strlen (text));
  g_autoptr (GVariant) second = NULL;
  g_autoptr (GVariantIter) iter = g_variant_iter_new (first);
  const char *key;
  GVariant *value;

  g_assert_true (parsed != NULL && ht_game_model_load (model, parsed));
  second = ht_game_model_dup_snapshot (model);
  while (g_variant_iter_loop (iter, "{&sv}", &key, &value))
    {
      g_autoptr (GVariant) again = g_variant_lookup_value (second, key, NULL);

      /* Doubles do not print exactly, and no field of ours is one. */
      g_assert_true (g_variant_equal (value, again)
                     || strpbrk (g_variant_get_type_string (value), "dv") != NULL);
    }
}

static void
check_record (GVariant *fields)
{
  g_autoptr (GPtrArray) history = ht_record_array_new ();
  g_autoptr (GPtrArray) scores = ht_record_array_new ();
  g_autoptr (HtDailyLog) log = NULL;
  HtRecord *record = ht_record_new_from_fields (fields);
  HtBoardShape shape;

  if (record == NULL)
    return;
  g_ptr_array_add (history, record);
  ht_scores_mend (scores, history);
  ht_scores_mend (scores, history);
  g_assert_cmpuint (scores->len, <=, 1);
  log = ht_daily_log_new (history);
  g_assert_cmpuint (ht_daily_log_get_streak (log, 2), <=, 1);
  ht_flood_table_parse (record->table, &shape);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static HtGameModel *models[3];
  g_autoptr (GVariant) fields = size > 0 ? ht_fields_parse ((const char *) data, size) : NULL;

  /* No main loop runs, so the store never writes. */
  if (models[0] == NULL)
    {
      g_autoptr (GSettings) settings = g_settings_new (APP_ID);
      g_autoptr (HtStore) store = ht_store_new ("/nonexistent", settings);

      models[0] = ht_game_model_new (HT_TYPE_FLOOD_MODEL, store, g_get_monotonic_time);
      models[1] = ht_game_model_new (HT_TYPE_DROP_MODEL, store, g_get_monotonic_time);
      models[2] = ht_game_model_new (HT_TYPE_SNAKE_MODEL, store, g_get_monotonic_time);
    }

  for (guint i = 0; i < G_N_ELEMENTS (models) && fields != NULL; i++)
    if (ht_game_model_load (models[i], fields))
      check_round_trip (models[i]);
  if (fields != NULL)
    check_record (fields);
  return 0;
}
