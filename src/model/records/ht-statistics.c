#include "model/records/ht-statistics.h"

#include "store/ht-history.h"

static void
add_sample (GArray *samples, gint64 time, guint value)
{
  guint n = MIN (samples->len + 1, HT_ROLLING_WINDOW);
  HtSample sample = { time, value, value };

  for (guint i = 1; i < n; i++)
    sample.average += g_array_index (samples, HtSample, samples->len - i).value;
  sample.average /= n;
  g_array_append_val (samples, sample);
}

HtStatistics *
ht_statistics_new (HtGameModel *model)
{
  g_autoptr (GPtrArray) results = ht_history_dup_results (
      ht_store_get_history (ht_game_model_get_store (model)), ht_game_model_get_name (model));
  g_autoptr (GHashTable) boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  HtStatistics *self = g_new0 (HtStatistics, 1);

  self->played = results->len;
  self->samples = g_array_new (FALSE, FALSE, sizeof (HtSample));
  for (guint i = 0; i < results->len; i++)
    {
      const HtRecord *result = results->pdata[i];
      gboolean won = ht_fields_get_boolean (result->fields, "won");
      guint value;

      self->won += won;
      self->streak = won ? self->streak + 1 : 0;
      self->best_streak = MAX (self->best_streak, self->streak);
      if (HT_GAME_MODEL_GET_CLASS (model)->measure (
              result->fields, g_hash_table_add (boards, g_strdup (result->board)), &value))
        add_sample (self->samples, result->time, value);
    }
  return self;
}

void
ht_statistics_free (HtStatistics *self)
{
  g_array_unref (self->samples);
  g_free (self);
}
