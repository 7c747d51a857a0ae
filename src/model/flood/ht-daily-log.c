#include "model/flood/ht-daily-log.h"

#include "model/flood/ht-flood-attempt.h"
#include "store/ht-record.h"

struct _HtDailyLog
{
  GTree *ratings; /* by day */
};

static int
compare_days (gconstpointer a, gconstpointer b)
{
  return (a > b) - (a < b);
}

gboolean
ht_daily_log_lookup (const HtDailyLog *self, guint day, HtRating *best)
{
  gpointer rating = NULL;
  gboolean found = g_tree_lookup_extended (self->ratings, GUINT_TO_POINTER (day), NULL, &rating);

  *best = GPOINTER_TO_UINT (rating);
  return found;
}

HtDailyLog *
ht_daily_log_new (const GPtrArray *history)
{
  HtDailyLog *self = g_new (HtDailyLog, 1);

  self->ratings = g_tree_new (compare_days);
  for (guint i = 0; i < history->len; i++)
    {
      GVariant *fields = ((const HtRecord *) history->pdata[i])->fields;
      guint day = ht_fields_get_uint (fields, "day");
      HtRating best;

      if (day == 0 || ht_fields_get_uint (fields, "origin") != HT_ORIGIN_DAILY)
        continue;
      ht_daily_log_lookup (self, day, &best);
      if (ht_fields_get_boolean (fields, "won"))
        best = MAX (best, ht_rate_win (ht_fields_get_uint (fields, "moves"),
                                       ht_fields_get_uint (fields, "par")));
      g_tree_insert (self->ratings, GUINT_TO_POINTER (day), GUINT_TO_POINTER (best));
    }
  return self;
}

void
ht_daily_log_free (HtDailyLog *self)
{
  g_tree_unref (self->ratings);
  g_free (self);
}

static gboolean
is_won (const HtDailyLog *self, guint day)
{
  return g_tree_lookup (self->ratings, GUINT_TO_POINTER (day)) != NULL;
}

guint
ht_daily_log_get_streak (const HtDailyLog *self, guint today)
{
  /* A win after today means that the clock has gone back, which must not hide the streak. */
  GTreeNode *node = g_tree_lower_bound (self->ratings, GUINT_TO_POINTER (today - 1));
  guint first, end;

  while (node != NULL && g_tree_node_value (node) == NULL)
    node = g_tree_node_next (node);
  if (node == NULL)
    return 0;

  for (first = GPOINTER_TO_UINT (g_tree_node_key (node)); is_won (self, first - 1);)
    first--;
  for (end = first; is_won (self, end);)
    end++;
  return end - first;
}
