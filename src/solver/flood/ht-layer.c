#include "solver/flood/ht-layer.h"

#define N_BUCKETS 1024

/* How many untouched regions are as bad as one more move of bound. */
#define REGIONS_PER_MOVE 10

void
ht_layer_clear (HtLayer *self)
{
  g_free (self->sets);
  g_free (self->links);
  g_free (self->bounds);
  *self = (HtLayer){ .n_words = self->n_words };
}

void
ht_layer_reserve (HtLayer *self, guint length)
{
  if (length <= self->capacity)
    return;
  self->capacity = MAX (length, self->capacity + self->capacity / 4);
  self->sets = g_renew (guint64, self->sets, (gsize) self->capacity * self->n_words);
  self->links = g_renew (HtLink, self->links, self->capacity);
  self->bounds = g_renew (guint16, self->bounds, self->capacity);
}

static inline void
append (HtLayer *self, const HtLayer *from, guint index)
{
  for (guint word = 0; word < self->n_words; word++)
    ht_layer_get_set (self, self->length)[word] = ht_layer_get_set (from, index)[word];
  self->links[self->length] = from->links[index];
  self->bounds[self->length++] = from->bounds[index];
}

void
ht_layer_select (HtLayer *self, const guint *indexes, guint n, HtBudget *budget)
{
  HtLayer selected = { .n_words = self->n_words };

  ht_layer_reserve (&selected, n);
  for (guint i = 0; i < n && ht_budget_spend (budget, self->n_words); i++)
    append (&selected, self, indexes[i]);
  ht_layer_clear (self);
  *self = selected;
}

/* Lower is better. */
static guint
rate (const HtLayer *self, guint index)
{
  const guint64 *set = ht_layer_get_set (self, index);
  guint left = 0;

  for (guint word = 0; word < self->n_words; word++)
    left += __builtin_popcountll (~set[word]);
  return self->bounds[index] * REGIONS_PER_MOVE + left;
}

void
ht_layer_cut (HtLayer *self, guint width, HtBudget *budget)
{
  guint length = self->length;
  g_autofree guint *ratings = g_new (guint, length);
  guint counts[N_BUCKETS] = { 0 };
  guint best = G_MAXUINT;
  guint worst = 0;
  guint shift = 0;
  guint last = 0;

  for (guint i = 0; i < length; i++)
    {
      if (!ht_budget_spend (budget, 2 * self->n_words))
        return;
      ratings[i] = rate (self, i);
      best = MIN (best, ratings[i]);
      worst = MAX (worst, ratings[i]);
    }

  /* Buckets find the last rating to keep without a sort. */
  while ((worst - best) >> shift >= N_BUCKETS)
    shift++;
  for (guint i = 0; i < length; i++)
    counts[(ratings[i] - best) >> shift]++;
  for (; last + 1 < N_BUCKETS && counts[last] < width; last++)
    width -= counts[last];

  self->length = 0;
  for (guint i = 0; i < length && ht_budget_spend (budget, 1); i++)
    {
      guint bucket = (ratings[i] - best) >> shift;

      if (bucket > last || (bucket == last && width == 0))
        continue;
      width -= bucket == last;
      append (self, self, i);
    }
}
