#include "model/records/ht-statistics.h"

struct _HtStatistics
{
  GObject parent_instance;

  guint played;
  guint won;
  guint streak;
  guint best_streak;
  GArray *samples;
};

G_DEFINE_FINAL_TYPE (HtStatistics, ht_statistics, G_TYPE_OBJECT)

enum
{
  PROP_PLAYED = 1,
  PROP_WON,
  PROP_STREAK,
  PROP_BEST_STREAK,
  PROP_SAMPLES,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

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
count (HtStatistics *self, const HtLedger *ledger)
{
  const GPtrArray *results = ht_ledger_get_results (ledger);
  guint won = 0, streak = 0, best_streak = 0;

  g_clear_pointer (&self->samples, g_array_unref);
  self->samples = g_array_new (FALSE, FALSE, sizeof (HtSample));
  for (guint i = 0; i < results->len; i++)
    {
      const HtOutcome *outcome = ht_result_get_outcome (results->pdata[i]);
      gboolean first =
          g_strcmp0 (ht_ledger_get_first_attempt (ledger, outcome->board), outcome->id) == 0;
      guint value;

      won += outcome->won;
      streak = outcome->won ? streak + 1 : 0;
      best_streak = MAX (best_streak, streak);
      if (ht_result_measure (results->pdata[i], first, &value))
        add_sample (self->samples, outcome->time, value);
    }

  g_object_freeze_notify (G_OBJECT (self));
  ht_update_uint (self, props[PROP_PLAYED], &self->played, results->len);
  ht_update_uint (self, props[PROP_WON], &self->won, won);
  ht_update_uint (self, props[PROP_STREAK], &self->streak, streak);
  ht_update_uint (self, props[PROP_BEST_STREAK], &self->best_streak, best_streak);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SAMPLES]);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_items_changed (HtStatistics *self,
                  guint position,
                  guint removed,
                  guint added,
                  HtRecords *records)
{
  count (self, ht_records_get_ledger (records));
}

static void
ht_statistics_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtStatistics *self = HT_STATISTICS (object);

  switch (id)
    {
    case PROP_PLAYED:
      g_value_set_uint (value, self->played);
      break;
    case PROP_WON:
      g_value_set_uint (value, self->won);
      break;
    case PROP_STREAK:
      g_value_set_uint (value, self->streak);
      break;
    case PROP_BEST_STREAK:
      g_value_set_uint (value, self->best_streak);
      break;
    case PROP_SAMPLES:
      g_value_set_boxed (value, self->samples);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_statistics_finalize (GObject *object)
{
  g_array_unref (HT_STATISTICS (object)->samples);
  G_OBJECT_CLASS (ht_statistics_parent_class)->finalize (object);
}

static void
ht_statistics_class_init (HtStatisticsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_statistics_get_property;
  object_class->finalize = ht_statistics_finalize;

  props[PROP_PLAYED] = g_param_spec_uint ("played", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_WON] = g_param_spec_uint ("won", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_STREAK] = g_param_spec_uint ("streak", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_BEST_STREAK] =
      g_param_spec_uint ("best-streak", NULL, NULL, 0, G_MAXUINT, 0, HT_PARAM_READ);
  props[PROP_SAMPLES] = g_param_spec_boxed ("samples", NULL, NULL, G_TYPE_ARRAY, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ht_statistics_init (HtStatistics *self)
{
}

HtStatistics *
ht_statistics_new (HtRecords *records)
{
  HtStatistics *self;

  g_return_val_if_fail (HT_IS_RECORDS (records), NULL);

  self = g_object_new (HT_TYPE_STATISTICS, NULL);
  g_signal_connect_object (records, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED);
  count (self, ht_records_get_ledger (records));
  return self;
}
