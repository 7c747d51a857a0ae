#include "model/records/ht-ledger.h"

#define HELP_LASTS (7 * G_TIME_SPAN_DAY)
/* The live coach helps with every move, which need not fill the history. */
#define SAME_HELP G_TIME_SPAN_MINUTE

struct _HtLedger
{
  GPtrArray *results;
  GPtrArray *superseded;
  GPtrArray *restored;
  GHashTable *positions;      /* in the results, by the id of the attempt */
  GHashTable *first_attempts; /* ids, by board */
  GHashTable *last_attempts;  /* the same, for boards that had more than one */
  GHashTable *beginnings;     /* times, by the id of the attempt */
  GHashTable *helped;         /* arrays of times, by board */
  GPtrArray *tallies;         /* oldest first */
  GHashTable *reviewed;       /* the same, by the id of the attempt */
  GTree *tables;              /* arrays of results, by name */
  gint64 cleared_at;
};

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

HtLedger *
ht_ledger_new (void)
{
  HtLedger *self = g_new (HtLedger, 1);

  self->results = g_ptr_array_new_with_free_func (g_object_unref);
  self->superseded = g_ptr_array_new_with_free_func (g_object_unref);
  self->restored = g_ptr_array_new_with_free_func (g_object_unref);
  self->positions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->first_attempts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->last_attempts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->beginnings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->helped =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  self->tallies = g_ptr_array_new_with_free_func (g_free);
  self->reviewed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->tables = g_tree_new_full (compare_names, NULL, g_free, (GDestroyNotify) g_ptr_array_unref);
  self->cleared_at = G_MININT64;
  return self;
}

void
ht_ledger_free (HtLedger *self)
{
  g_ptr_array_unref (self->results);
  g_ptr_array_unref (self->superseded);
  g_ptr_array_unref (self->restored);
  g_hash_table_unref (self->positions);
  g_hash_table_unref (self->first_attempts);
  g_hash_table_unref (self->last_attempts);
  g_hash_table_unref (self->beginnings);
  g_hash_table_unref (self->helped);
  g_ptr_array_unref (self->tallies);
  g_hash_table_unref (self->reviewed);
  g_tree_unref (self->tables);
  g_free (self);
}

static gboolean
enter_score (HtLedger *self, HtResult *result)
{
  const HtOutcome *outcome = ht_result_get_outcome (result);
  GPtrArray *table = g_tree_lookup (self->tables, outcome->table);
  guint place = 0;

  if (outcome->rank.length == 0)
    return FALSE;
  if (table == NULL)
    {
      table = g_ptr_array_new_with_free_func (g_object_unref);
      g_tree_insert (self->tables, g_strdup (outcome->table), table);
    }

  for (guint i = 0; i < table->len; i++)
    {
      gboolean stays_ahead = ht_result_compare (table->pdata[i], result) <= 0;

      if (g_str_equal (ht_result_get_outcome (table->pdata[i])->board, outcome->board))
        {
          if (stays_ahead)
            return FALSE;
          g_ptr_array_remove_index (table, i);
          break;
        }
      place += stays_ahead;
    }
  g_ptr_array_insert (table, (int) place, g_object_ref (result));
  if (ht_result_is_progress (result))
    return TRUE;
  g_ptr_array_set_size (table, MIN ((int) table->len, HT_SCORES_PER_TABLE));
  return place < HT_SCORES_PER_TABLE;
}

gboolean
ht_ledger_add_attempt (HtLedger *self, const char *board, const char *id, gint64 time)
{
  const char *first = ht_ledger_get_first_attempt (self, board);

  if (!g_hash_table_contains (self->beginnings, id))
    g_hash_table_insert (self->beginnings, g_strdup (id), g_memdup2 (&time, sizeof time));
  if (g_strcmp0 (first, id) == 0 || g_strcmp0 (ht_ledger_get_last_attempt (self, board), id) == 0)
    return FALSE;
  g_hash_table_insert (first == NULL ? self->first_attempts : self->last_attempts, g_strdup (board),
                       g_strdup (id));
  return TRUE;
}

guint
ht_ledger_add_result (HtLedger *self, HtResult *result)
{
  const HtOutcome *outcome = ht_result_get_outcome (result);
  gpointer position;

  g_return_val_if_fail (outcome != NULL, 0);

  if (g_hash_table_lookup_extended (self->positions, outcome->id, NULL, &position))
    {
      g_ptr_array_add (self->superseded, self->results->pdata[GPOINTER_TO_UINT (position)]);
      self->results->pdata[GPOINTER_TO_UINT (position)] = g_object_ref (result);
    }
  else
    {
      position = GUINT_TO_POINTER (self->results->len);
      g_hash_table_insert (self->positions, g_strdup (outcome->id), position);
      g_ptr_array_add (self->results, g_object_ref (result));
    }
  ht_ledger_add_attempt (self, outcome->board, outcome->id, outcome->time);
  enter_score (self, result);
  return GPOINTER_TO_UINT (position);
}

/* Whether @board had help from @start to @end, or less than @margin outside. The times are doubles,
 * since those of a damaged file could overflow. */
static gboolean
had_help_near (const HtLedger *self, const char *board, double start, double end, double margin)
{
  const GArray *times = g_hash_table_lookup (self->helped, board);

  for (guint i = 0; times != NULL && i < times->len; i++)
    {
      double time = (double) g_array_index (times, gint64, i);

      if (time > start - margin && time < end + margin)
        return TRUE;
    }
  return FALSE;
}

gboolean
ht_ledger_add_help (HtLedger *self, const char *board, gint64 time)
{
  g_return_val_if_fail (self != NULL && board != NULL, FALSE);

  if (had_help_near (self, board, (double) time, (double) time, SAME_HELP))
    return FALSE;
  if (!g_hash_table_contains (self->helped, board))
    g_hash_table_insert (self->helped, g_strdup (board), g_array_new (FALSE, FALSE, sizeof time));
  g_array_append_val (g_hash_table_lookup (self->helped, board), time);
  return TRUE;
}

gboolean
ht_ledger_add_tally (HtLedger *self, const char *id, const HtTally *tally)
{
  HtTally *known = g_hash_table_lookup (self->reviewed, id);

  if (known != NULL && memcmp (known, tally, sizeof *tally) == 0)
    return FALSE;
  if (known == NULL)
    {
      known = g_new (HtTally, 1);
      g_ptr_array_add (self->tallies, known);
      g_hash_table_insert (self->reviewed, g_strdup (id), known);
    }
  *known = *tally;
  return TRUE;
}

guint
ht_ledger_sum_tallies (const HtLedger *self, guint n, HtTally *sum)
{
  n = MIN (n, self->tallies->len);
  *sum = (HtTally){ 0 };
  for (guint i = self->tallies->len - n; i < self->tallies->len; i++)
    for (guint kind = 0; kind < HT_TALLY_LENGTH; kind++)
      sum->counts[kind] += ((const HtTally *) self->tallies->pdata[i])->counts[kind];
  return n;
}

/* The history is cleared by position, which no change of the clock upsets. A score without a result
 * has no position, so it goes by its time. */
void
ht_ledger_clear_scores (HtLedger *self, gint64 time)
{
  g_return_if_fail (self != NULL);

  g_tree_remove_all (self->tables);
  self->cleared_at = MAX (self->cleared_at, time);
}

gboolean
ht_ledger_restore_score (HtLedger *self, HtResult *score)
{
  g_return_val_if_fail (HT_IS_RESULT (score), FALSE);

  if (ht_result_get_outcome (score)->time <= self->cleared_at || !enter_score (self, score))
    return FALSE;
  g_ptr_array_add (self->restored, g_object_ref (score));
  return TRUE;
}

const GPtrArray *
ht_ledger_get_restored (const HtLedger *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->restored;
}

const GPtrArray *
ht_ledger_get_results (const HtLedger *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->results;
}

const GPtrArray *
ht_ledger_get_superseded (const HtLedger *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->superseded;
}

HtResult *
ht_ledger_find_result (const HtLedger *self, const char *id)
{
  gpointer position;

  g_return_val_if_fail (self != NULL && id != NULL, NULL);

  return g_hash_table_lookup_extended (self->positions, id, NULL, &position)
             ? self->results->pdata[GPOINTER_TO_UINT (position)]
             : NULL;
}

HtResult *
ht_ledger_find_ending (const HtLedger *self, const char *id, gint64 time)
{
  for (guint i = 0; i < self->superseded->len; i++)
    {
      const HtOutcome *outcome = ht_result_get_outcome (self->superseded->pdata[i]);

      if (outcome->time == time && g_str_equal (outcome->id, id))
        return self->superseded->pdata[i];
    }
  return ht_ledger_find_result (self, id);
}

HtResult *
ht_ledger_find_same (const HtLedger *self, HtResult *ending)
{
  HtResult *last = ht_ledger_find_result (self, ht_result_get_outcome (ending)->id);

  if (last == NULL || ht_result_is_same (last, ending))
    return last;
  for (guint i = self->superseded->len; i-- > 0;)
    if (ht_result_is_same (self->superseded->pdata[i], ending))
      return self->superseded->pdata[i];
  return last;
}

const char *
ht_ledger_get_first_attempt (const HtLedger *self, const char *board)
{
  g_return_val_if_fail (self != NULL && board != NULL, NULL);

  return g_hash_table_lookup (self->first_attempts, board);
}

const char *
ht_ledger_get_last_attempt (const HtLedger *self, const char *board)
{
  const char *last = g_hash_table_lookup (self->last_attempts, board);

  return last != NULL ? last : ht_ledger_get_first_attempt (self, board);
}

/* The clock may have been set back meanwhile. Help from far in the future had a wrong one, and
 * would otherwise last until then. */
gboolean
ht_ledger_had_help (const HtLedger *self, const HtOutcome *outcome)
{
  const gint64 *known;
  gint64 begun;

  g_return_val_if_fail (self != NULL && outcome != NULL, FALSE);

  known = g_hash_table_lookup (self->beginnings, outcome->id);
  begun = known != NULL ? *known : outcome->time;
  return had_help_near (self, outcome->board, (double) MIN (begun, outcome->time),
                        (double) MAX (begun, outcome->time), HELP_LASTS);
}

const GPtrArray *
ht_ledger_get_table (const HtLedger *self, const char *table)
{
  g_return_val_if_fail (self != NULL && table != NULL, NULL);

  return g_tree_lookup (self->tables, table);
}

GPtrArray *
ht_ledger_dup_scores (const HtLedger *self)
{
  GPtrArray *scores = g_ptr_array_new ();

  g_return_val_if_fail (self != NULL, NULL);

  for (GTreeNode *node = g_tree_node_first (self->tables); node != NULL;
       node = g_tree_node_next (node))
    g_ptr_array_extend (scores, g_tree_node_value (node), NULL, NULL);
  return scores;
}
