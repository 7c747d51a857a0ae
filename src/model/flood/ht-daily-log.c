#include "model/flood/ht-daily-log.h"

#include "model/flood/ht-flood-result.h"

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

static void
add_results (HtDailyLog *self, const GPtrArray *results)
{
  for (guint i = 0; i < results->len; i++)
    {
      const HtFloodFigures *figures = ht_flood_result_get_figures (results->pdata[i]);
      guint day = figures->source.day;
      HtRating best;

      if (day == 0 || figures->source.origin != HT_ORIGIN_DAILY)
        continue;
      ht_daily_log_lookup (self, day, &best);
      if (ht_result_get_outcome (results->pdata[i])->won)
        best = MAX (best, ht_rate_win (figures->moves, figures->par));
      g_tree_insert (self->ratings, GUINT_TO_POINTER (day), GUINT_TO_POINTER (best));
    }
}

HtDailyLog *
ht_daily_log_new (HtRecords *records)
{
  HtDailyLog *self;

  g_return_val_if_fail (HT_IS_RECORDS (records), NULL);

  self = g_new (HtDailyLog, 1);
  self->ratings = g_tree_new (compare_days);
  add_results (self, ht_ledger_get_results (ht_records_get_ledger (records)));
  /* A win that was undone afterwards still counts. */
  add_results (self, ht_ledger_get_superseded (ht_records_get_ledger (records)));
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
  g_return_val_if_fail (self != NULL, 0);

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
