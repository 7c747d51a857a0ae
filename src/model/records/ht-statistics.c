#include "model/records/ht-statistics.h"

/* Few enough to leave time for a frame. */
#define BRIEFS_AT_A_TIME 500

struct _HtStatistics
{
  GObject parent_instance;

  HtRecords *records;
  HtTotals totals;
  GHashTable *tables; /* a set of names */

  char *table;
  HtTotals table_totals;
  GArray *samples;

  HtBookmark mark;
  gboolean counts_all; /* and not only the table */
  guint counting;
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
add_to_totals (HtTotals *totals, const HtBrief *brief)
{
  totals->played++;
  totals->won += brief->won;
  totals->crowns += brief->rating == HT_RATING_CROWN;
  totals->streak = brief->won ? totals->streak + 1 : 0;
  totals->best_streak = MAX (totals->best_streak, totals->streak);
  totals->highest = MAX (totals->highest, brief->score);
  totals->sum += brief->score;
}

static void
count_brief (const HtBrief *brief, gpointer data)
{
  HtStatistics *self = data;

  add_to_totals (&self->totals, brief);
  if (!g_hash_table_contains (self->tables, brief->table))
    g_hash_table_add (self->tables, g_strdup (brief->table));
  if (g_strcmp0 (brief->table, self->table) != 0)
    return;
  add_to_totals (&self->table_totals, brief);
  if (brief->is_measured
      && ht_records_is_first_attempt (self->records, brief->board, brief->attempt))
    add_sample (self->samples, brief->time, brief->measure);
}

static gboolean
count_on (gpointer data)
{
  HtStatistics *self = data;
  gboolean counted_all = self->counts_all;

  if (ht_records_read_briefs (self->records, &self->mark, BRIEFS_AT_A_TIME, count_brief, self)
      == BRIEFS_AT_A_TIME)
    return G_SOURCE_CONTINUE;
  g_clear_handle_id (&self->counting, g_source_remove);
  self->counts_all = FALSE;
  g_signal_emit (self, table_counted_signal, 0);
  if (counted_all)
    g_signal_emit (self, counted_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
count (HtStatistics *self)
{
  self->mark = (HtBookmark){ 0 };
  self->totals = self->table_totals = (HtTotals){ 0 };
  /* The chart may still show the old ones. */
  g_array_unref (self->samples);
  self->samples = g_array_new (FALSE, FALSE, sizeof (HtSample));
  if (self->counting == 0)
    self->counting = g_idle_add (count_on, self);
  count_on (self);
}

static void
count_all (HtStatistics *self)
{
  self->counts_all = TRUE;
  count (self);
}

gboolean
ht_statistics_is_counting (HtStatistics *self)
{
  g_return_val_if_fail (HT_IS_STATISTICS (self), FALSE);

  return self->counting != 0;
}

void
ht_statistics_choose_table (HtStatistics *self, const char *table)
{
  g_return_if_fail (HT_IS_STATISTICS (self));

  g_free (self->table);
  self->table = g_strdup (table);
  count (self);
}

static void
ht_statistics_finalize (GObject *object)
{
  HtStatistics *self = HT_STATISTICS (object);

  g_clear_handle_id (&self->counting, g_source_remove);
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
  self->tables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->samples = g_array_new (FALSE, FALSE, sizeof (HtSample));
}

HtStatistics *
ht_statistics_new (HtRecords *records)
{
  HtStatistics *self;

  g_return_val_if_fail (HT_IS_RECORDS (records), NULL);

  self = g_object_new (HT_TYPE_STATISTICS, NULL);
  self->records = g_object_ref (records);
  g_signal_connect_object (records, "result-added", G_CALLBACK (count_all), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (records, "revised", G_CALLBACK (count_all), self, G_CONNECT_SWAPPED);
  count_all (self);
  return self;
}
