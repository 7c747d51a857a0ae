#include "store/ht-scores.h"

/* Between equal ranks, the earlier result stays ahead. */
static gboolean
is_better (const HtRecord *a, const HtRecord *b)
{
  gsize a_length, b_length;
  const gint64 *a_rank = g_variant_get_fixed_array (a->rank, &a_length, sizeof (gint64));
  const gint64 *b_rank = g_variant_get_fixed_array (b->rank, &b_length, sizeof (gint64));

  for (gsize i = 0; i < MIN (a_length, b_length); i++)
    if (a_rank[i] != b_rank[i])
      return a_rank[i] < b_rank[i];
  return a->time < b->time;
}

static gboolean
share_table (const HtRecord *a, const HtRecord *b)
{
  return g_str_equal (a->table, b->table) && g_str_equal (a->game, b->game);
}

static void
enter (GPtrArray *scores, HtRecord *record)
{
  guint place = 0;
  guint count = 0;

  for (guint i = scores->len; i-- > 0;)
    {
      const HtRecord *entry = scores->pdata[i];

      if (!share_table (entry, record) || !g_str_equal (entry->board, record->board))
        continue;
      if (!is_better (record, entry))
        return;
      g_ptr_array_remove_index (scores, i);
    }

  for (guint i = 0; i < scores->len; i++)
    if (share_table (scores->pdata[i], record) && !is_better (record, scores->pdata[i]))
      place = i + 1;
  g_ptr_array_insert (scores, (int) place, ht_record_ref (record));

  for (guint i = 0; i < scores->len; i++)
    if (share_table (scores->pdata[i], record) && ++count > HT_SCORES_PER_TABLE)
      g_ptr_array_remove_index (scores, i--);
}

static void
clear (GPtrArray *scores, const char *game, gint64 cutoff)
{
  for (guint i = scores->len; i-- > 0;)
    {
      const HtRecord *entry = scores->pdata[i];

      if (g_str_equal (entry->game, game) && entry->time <= cutoff)
        g_ptr_array_remove_index (scores, i);
    }
}

void
ht_scores_apply (GPtrArray *scores, HtRecord *record)
{
  if (record->kind == HT_RECORD_CLEAR_SCORES)
    clear (scores, record->game, G_MAXINT64);
  else if (record->kind == HT_RECORD_RESULT && record->rank != NULL)
    enter (scores, record);
}

void
ht_scores_mend (GPtrArray *scores, const GPtrArray *history)
{
  g_autoptr (GPtrArray) replayed = ht_record_array_new ();

  /* The history is cleared by position, which no change of the clock upsets. Entries that came
   * from the settings have no position, so they go by their time. */
  for (guint i = 0; i < history->len; i++)
    {
      HtRecord *record = history->pdata[i];

      ht_scores_apply (replayed, record);
      if (record->kind == HT_RECORD_CLEAR_SCORES)
        clear (scores, record->game, record->time);
    }
  for (guint i = 0; i < replayed->len; i++)
    enter (scores, replayed->pdata[i]);
}

GPtrArray *
ht_scores_new_from_variant (GVariant *stored)
{
  GPtrArray *scores = ht_record_array_new ();

  for (gsize i = 0; i < g_variant_n_children (stored); i++)
    {
      g_autoptr (GVariant) fields = g_variant_get_child_value (stored, i);
      g_autoptr (HtRecord) record = ht_record_new_from_fields (fields);

      if (record != NULL && record->kind == HT_RECORD_RESULT)
        ht_scores_apply (scores, record);
    }
  return scores;
}

static int
compare_tables (gconstpointer a, gconstpointer b)
{
  const HtRecord *x = *(HtRecord *const *) a;
  const HtRecord *y = *(HtRecord *const *) b;
  int order = strcmp (x->game, y->game);

  return order != 0 ? order : strcmp (x->table, y->table);
}

GVariant *
ht_scores_to_variant (const GPtrArray *scores, GVariant *stored)
{
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  GVariantBuilder builder;

  /* The same scores always give the same variant, so an unchanged key is not written again. */
  for (guint i = 0; i < scores->len; i++)
    g_ptr_array_add (sorted, scores->pdata[i]);
  g_ptr_array_sort (sorted, compare_tables);

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("aa{sv}"));
  for (guint i = 0; i < sorted->len; i++)
    {
      const HtRecord *entry = sorted->pdata[i];

      g_variant_builder_add_value (&builder, entry->fields);
    }
  for (gsize i = 0; i < g_variant_n_children (stored); i++)
    {
      g_autoptr (GVariant) fields = g_variant_get_child_value (stored, i);

      if (ht_fields_get_uint (fields, "version") > HT_RECORD_VERSION)
        g_variant_builder_add_value (&builder, fields);
    }
  return g_variant_builder_end (&builder);
}
