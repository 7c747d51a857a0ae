#include "solver/flood/ht-layer.h"

#include <sys/mman.h>
#include <unistd.h>

#define N_BUCKETS 1024
#define ALIGNMENT 64

/* In bytes. A smaller layer is worth keeping in the heap for the next. */
#define LARGE (2 << 20)

void
ht_layer_clear (HtLayer *self)
{
  ht_layer_truncate (self, 0);
}

void
ht_layer_reserve (HtLayer *self, guint length)
{
  if (length <= self->capacity)
    return;
  self->capacity = length;
  self->states = g_realloc_n (self->states, self->capacity, ht_state_get_size (self->n_words));
}

gpointer
ht_layer_lend (HtLayer *self, gsize size)
{
  guint8 *end;

  ht_layer_reserve (self,
                    self->length + (size + ALIGNMENT) / ht_state_get_size (self->n_words) + 1);
  end = (guint8 *) ht_layer_get (self, self->length);
  return end + -(guintptr) end % ALIGNMENT;
}

/* The allocator may hold on to tens of megabytes in each thread, which no limit would count. */
static void
release_pages (guint8 *start, const guint8 *end)
{
  gsize page = sysconf (_SC_PAGESIZE);

  start += -(guintptr) start % page;
  if (start < end)
    madvise (start, (end - start) / page * page, MADV_DONTNEED);
}

void
ht_layer_truncate (HtLayer *self, guint length)
{
  gsize size = ht_state_get_size (self->n_words);

  if (self->capacity * size >= LARGE)
    release_pages (self->states + length * size, self->states + self->capacity * size);
  self->length = self->capacity = length;
  self->states = g_realloc_n (self->states, length, size);
}

void
ht_layer_select (HtLayer *self, const HtLayer *from, const guint8 *kept, HtBudget *budget)
{
  guint length = from->length;
  gsize size = ht_state_get_size (self->n_words);
  g_autofree guint *indexes = g_new (guint, length + 1);
  guint n = 0;

  for (guint i = 0; i < length; i++)
    {
      indexes[n] = i;
      n += kept[i];
    }
  ht_layer_reserve (self, n);
  for (guint i = 0; i < n; i++)
    {
      __builtin_prefetch (ht_layer_get (from, indexes[MIN (i + 16, n - 1)]));
      memmove (ht_layer_get (self, i), ht_layer_get (from, indexes[i]), size);
    }
  ht_layer_truncate (self, n);
  ht_budget_spend (budget, (guint64) length * (2 + self->n_words / 4));
}

void
ht_layer_select_best (HtLayer *self, const HtLayer *from, guint width, HtBudget *budget)
{
  g_autofree guint *ratings = g_new (guint, from->length);
  g_autofree guint8 *kept = g_new (guint8, from->length);
  guint counts[N_BUCKETS] = { 0 };
  guint best = G_MAXUINT;
  guint worst = 0;
  guint shift = 0;
  guint last = 0;

  for (guint i = 0; i < from->length; i++)
    {
      ratings[i] = ht_layer_get (from, i)->rating;
      best = MIN (best, ratings[i]);
      worst = MAX (worst, ratings[i]);
    }

  /* Buckets find the last rating to keep without a sort. */
  while ((worst - best) >> shift >= N_BUCKETS)
    shift++;
  for (guint i = 0; i < from->length; i++)
    counts[(ratings[i] - best) >> shift]++;
  for (; last + 1 < N_BUCKETS && counts[last] < width; last++)
    width -= counts[last];

  for (guint i = 0; i < from->length; i++)
    {
      guint bucket = (ratings[i] - best) >> shift;
      guint tied = (bucket == last) & (width > 0); /* a branch here would be a coin toss */

      kept[i] = (bucket < last) | tied;
      width -= tied;
    }
  ht_budget_spend (budget, 3 * (guint64) from->length);
  ht_layer_select (self, from, kept, budget);
}
