#include "model/records/ht-statistics.h"

struct _HtStatistics
{
  GObject parent_instance;

  HtRecords *records;
  HtTotals totals;
  GHashTable *tables; /* a set of names, which the results own */

  char *table;
  HtTotals table_totals;
  GArray *samples;
};

G_DEFINE_FINAL_TYPE (HtStatistics, ht_statistics, G_TYPE_OBJECT)

static guint table_counted_signal;
static guint counted_signal;

HtRecords *
ht_statistics_get_records (HtStatistics *self)
{
  g_return_val_if_fail (HT_IS_STATISTICS (self), NULL);

  return self->records;
}

const char *
ht_statistics_get_table (HtStatistics *self)
{
  g_return_val_if_fail (HT_IS_STATISTICS (self), NULL);

  return self->table;
}

const HtTotals *
ht_statistics_get_totals (HtStatistics *self)
{
  g_return_val_if_fail (HT_IS_STATISTICS (self), NULL);

  return &self->totals;
}

const HtTotals *
ht_statistics_get_table_totals (HtStatistics *self)
{
  g_return_val_if_fail (HT_IS_STATISTICS (self), NULL);

  return &self->table_totals;
}

GArray *
ht_statistics_get_samples (HtStatistics *self)
{
  g_return_val_if_fail (HT_IS_STATISTICS (self), NULL);

  return self->samples;
}

const char **
ht_statistics_list_tables (HtStatistics *self)
{
  g_return_val_if_fail (HT_IS_STATISTICS (self), NULL);

  return (const char **) g_hash_table_get_keys_as_array (self->tables, NULL);
}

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

static void
add_to_totals (HtTotals *totals, HtResult *result)
{
  HtRating rating = ht_result_get_rating (result);
  gboolean won = ht_result_get_outcome (result)->won;
  guint score = ht_result_get_score (result);

  totals->played++;
  totals->won += won;
  totals->crowns += rating == HT_RATING_CROWN;
  totals->streak = won ? totals->streak + 1 : 0;
  totals->best_streak = MAX (totals->best_streak, totals->streak);
  totals->highest = MAX (totals->highest, score);
  totals->sum += score;
}

static void
count_table (HtStatistics *self)
{
  const HtLedger *ledger = ht_records_get_ledger (self->records);
  const GPtrArray *results = ht_ledger_get_results (ledger);

  self->table_totals = (HtTotals){ 0 };
  g_array_set_size (self->samples, 0);
  for (guint i = 0; i < results->len && self->table != NULL; i++)
    {
      const HtOutcome *outcome = ht_result_get_outcome (results->pdata[i]);
      guint value;

      if (!g_str_equal (outcome->table, self->table))
        continue;
      add_to_totals (&self->table_totals, results->pdata[i]);
      if (ht_result_measure (
              results->pdata[i],
              g_str_equal (ht_ledger_get_first_attempt (ledger, outcome->board), outcome->id),
              &value))
        add_sample (self->samples, outcome->time, value);
    }
  g_signal_emit (self, table_counted_signal, 0);
}

static void
count_all (HtStatistics *self)
{
  const GPtrArray *results = ht_ledger_get_results (ht_records_get_ledger (self->records));

  self->totals = (HtTotals){ 0 };
  g_hash_table_remove_all (self->tables);
  for (guint i = 0; i < results->len; i++)
    {
      add_to_totals (&self->totals, results->pdata[i]);
      g_hash_table_add (self->tables, (gpointer) ht_result_get_outcome (results->pdata[i])->table);
    }
  count_table (self);
  g_signal_emit (self, counted_signal, 0);
}

void
ht_statistics_choose_table (HtStatistics *self, const char *table)
{
  g_return_if_fail (HT_IS_STATISTICS (self));

  g_free (self->table);
  self->table = g_strdup (table);
  count_table (self);
}

static void
ht_statistics_finalize (GObject *object)
{
  HtStatistics *self = HT_STATISTICS (object);

  g_array_unref (self->samples);
  g_free (self->table);
  g_hash_table_unref (self->tables);
  g_object_unref (self->records);
  G_OBJECT_CLASS (ht_statistics_parent_class)->finalize (object);
}

static void
ht_statistics_class_init (HtStatisticsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_statistics_finalize;
  counted_signal = g_signal_new ("counted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  table_counted_signal = g_signal_new ("table-counted", G_TYPE_FROM_CLASS (klass),
                                       G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_statistics_init (HtStatistics *self)
{
  self->tables = g_hash_table_new (g_str_hash, g_str_equal);
  self->samples = g_array_new (FALSE, FALSE, sizeof (HtSample));
}

HtStatistics *
ht_statistics_new (HtRecords *records)
{
  HtStatistics *self;

  g_return_val_if_fail (HT_IS_RECORDS (records), NULL);

  self = g_object_new (HT_TYPE_STATISTICS, NULL);
  self->records = g_object_ref (records);
  g_signal_connect_object (records, "items-changed", G_CALLBACK (count_all), self,
                           G_CONNECT_SWAPPED);
  count_all (self);
  return self;
}
