#include "model/flood/train/ht-mistake-pile.h"

/* So that "a day later" holds for someone who plays a little earlier tomorrow. */
#define LEEWAY (4 * G_TIME_SPAN_HOUR)

static void
free_mistake (gpointer data)
{
  HtOwnMistake *mistake = data;

  g_free (mistake->key);
  g_free (mistake->source);
  g_free (mistake);
}

HtMistakePile *
ht_mistake_pile_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_mistake);
}

static HtOwnMistake *
find (HtMistakePile *self, const char *key)
{
  HtOwnMistake *mistake = g_hash_table_lookup (self, key);

  if (mistake == NULL)
    {
      mistake = g_new0 (HtOwnMistake, 1);
      mistake->key = g_strdup (key);
      g_hash_table_insert (self, mistake->key, mistake);
    }
  return mistake;
}

void
ht_mistake_pile_add (const HtTrainingEntry *entry, gpointer pile)
{
  HtOwnMistake *mistake = find (pile, entry->key);

  if (mistake->id != 0)
    return;
  mistake->id = entry->id;
  mistake->made = entry->time;
  mistake->trap = entry->trap;
  mistake->source = *entry->source != '\0' ? g_strdup (entry->source) : NULL;
}

void
ht_mistake_pile_add_return (const HtTrainingEntry *try, gpointer pile)
{
  HtOwnMistake *mistake = find (pile, try->key);

  /* Another computer has had the same return. */
  if (ht_own_mistake_get_rest (mistake, try->time) > 0)
    return;
  mistake->tried = try->time;
  mistake->n_returns++;
  mistake->n_solved += try->outcome == HT_TRY_SOLVED;
}

GPtrArray *
ht_mistake_pile_list (HtMistakePile *self)
{
  GPtrArray *open = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, self);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const HtOwnMistake *mistake = value;

      if (mistake->id != 0 && mistake->n_solved < HT_SOLVES_TO_RETIRE)
        g_ptr_array_add (open, value);
    }
  return open;
}

GTimeSpan
ht_own_mistake_get_rest (const HtOwnMistake *self, gint64 now)
{
  static const GTimeSpan days[] = { 0, 1, 3, 7, 14, 30 };
  const GTimeSpan gap = days[MIN (self->n_returns, G_N_ELEMENTS (days) - 1)] * G_TIME_SPAN_DAY;
  /* Doubles cannot overflow. */
  const double since = (double) now - (double) self->tried;

  /* A try from far in the future had a wrong clock, and must not hold it back until then. */
  return gap > 0 && ABS (since) < (double) (gap - LEEWAY) ? gap - LEEWAY - (GTimeSpan) since : 0;
}

gboolean
ht_own_mistake_precedes (const HtOwnMistake *a, const HtOwnMistake *b)
{
  if ((a->n_returns > 0) != (b->n_returns > 0))
    return a->n_returns > 0;
  return a->made != b->made ? a->made > b->made : a->id > b->id;
}
