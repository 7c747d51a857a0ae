#include "model/progress/ht-days-played.h"

/* Few enough to leave time for a frame. */
#define TIMES_AT_ONCE 2000

#define SECONDS_PER_DAY (G_TIME_SPAN_DAY / G_USEC_PER_SEC)
#define UNIX_EPOCH_DAY 719163

struct _HtDaysPlayed
{
  GObject parent_instance;

  GPtrArray *records;
  GHashTable *amounts; /* by day */
  gboolean is_known;

  /* The reading that is under way. */
  GHashTable *found;
  guint game;
  HtBookmark mark;
  guint reading;
};

G_DEFINE_FINAL_TYPE (HtDaysPlayed, ht_days_played, G_TYPE_OBJECT)

static guint changed_signal;

static guint
look_up (GHashTable *amounts, guint day)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (amounts, GUINT_TO_POINTER (day)));
}

gboolean
ht_days_played_is_known (HtDaysPlayed *self)
{
  g_return_val_if_fail (HT_IS_DAYS_PLAYED (self), FALSE);

  return self->is_known;
}

guint
ht_days_played_get_amount (HtDaysPlayed *self, guint day)
{
  g_return_val_if_fail (HT_IS_DAYS_PLAYED (self), 0);

  return look_up (self->amounts, day);
}

HtDaysSummary
ht_days_played_summarize (HtDaysPlayed *self, guint today)
{
  HtDaysSummary summary = { 0 };
  GHashTableIter iter;
  gpointer key;

  g_return_val_if_fail (HT_IS_DAYS_PLAYED (self), summary);

  g_hash_table_iter_init (&iter, self->amounts);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      guint day = GPOINTER_TO_UINT (key), run = 0;

      if (look_up (self->amounts, day - 1) > 0)
        continue;
      while (day + run <= today && look_up (self->amounts, day + run) > 0)
        run++;
      if (run > 0 && (summary.first == 0 || day < summary.first))
        summary.first = day;
      summary.n_days += run;
      summary.longest_run = MAX (summary.longest_run, run);
    }
  return summary;
}

/* A GDateTime for each would take longer than reading them. */
static guint
find_day (GTimeZone *zone, gint64 time)
{
  gint64 seconds = time / G_USEC_PER_SEC;
  int interval = g_time_zone_find_interval (zone, G_TIME_TYPE_UNIVERSAL, seconds);

  return UNIX_EPOCH_DAY + (seconds + g_time_zone_get_offset (zone, interval)) / SECONDS_PER_DAY;
}

static void
count_times (HtDaysPlayed *self, const gint64 *times, guint n)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();

  for (guint i = 0; i < n; i++)
    if (times[i] > 0)
      {
        guint day = find_day (zone, times[i]);

        g_hash_table_insert (self->found, GUINT_TO_POINTER (day),
                             GUINT_TO_POINTER (look_up (self->found, day) + 1));
      }
}

static gboolean
read_on (gpointer data)
{
  HtDaysPlayed *self = data;
  gint64 times[TIMES_AT_ONCE];
  guint n = 0;

  for (; self->game < self->records->len; self->game++, self->mark = (HtBookmark){ 0 })
    {
      n += ht_records_read_times (self->records->pdata[self->game], &self->mark, TIMES_AT_ONCE - n,
                                  times + n);
      if (n == TIMES_AT_ONCE)
        break;
    }
  count_times (self, times, n);
  if (n == TIMES_AT_ONCE)
    return G_SOURCE_CONTINUE;

  g_clear_handle_id (&self->reading, g_source_remove);
  g_hash_table_unref (self->amounts);
  self->amounts = g_steal_pointer (&self->found);
  self->is_known = TRUE;
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
read_anew (HtDaysPlayed *self)
{
  g_clear_pointer (&self->found, g_hash_table_unref);
  self->found = g_hash_table_new (NULL, NULL);
  self->game = 0;
  self->mark = (HtBookmark){ 0 };
  if (self->reading == 0)
    self->reading = g_idle_add (read_on, self);
}

static void
ht_days_played_finalize (GObject *object)
{
  HtDaysPlayed *self = HT_DAYS_PLAYED (object);

  g_clear_handle_id (&self->reading, g_source_remove);
  g_clear_pointer (&self->found, g_hash_table_unref);
  g_hash_table_unref (self->amounts);
  g_ptr_array_unref (self->records);
  G_OBJECT_CLASS (ht_days_played_parent_class)->finalize (object);
}

static void
ht_days_played_class_init (HtDaysPlayedClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ht_days_played_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ht_days_played_init (HtDaysPlayed *self)
{
  self->records = g_ptr_array_new_with_free_func (g_object_unref);
  self->amounts = g_hash_table_new (NULL, NULL);
}

HtDaysPlayed *
ht_days_played_new (GPtrArray *records)
{
  HtDaysPlayed *self;

  g_return_val_if_fail (records != NULL, NULL);

  self = g_object_new (HT_TYPE_DAYS_PLAYED, NULL);
  for (guint i = 0; i < records->len; i++)
    {
      g_ptr_array_add (self->records, g_object_ref (records->pdata[i]));
      g_signal_connect_object (records->pdata[i], "revised", G_CALLBACK (read_anew), self,
                               G_CONNECT_SWAPPED);
    }
  read_anew (self);
  read_on (self);
  return self;
}
