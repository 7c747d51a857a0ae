#include "solver/flood/ht-columns.h"

#include <stdatomic.h>

#define SAMPLE_SIZE 255
#define STATES_PER_JOB 1024

/* The columns of the sort key are ones that this many states in a hundred have. */
#define KEY_FROM_PERCENT 20
#define KEY_TO_PERCENT 70

#define DIGIT_BITS 8
#define N_DIGITS (1 << DIGIT_BITS)

typedef struct
{
  const HtLayer *layer;
  _Atomic guint64 *varying;
} Survey;

typedef struct
{
  guint key;
  guint index;
} Item;

typedef struct
{
  const HtColumns *columns;
  guint n_regions;
  guint regions[32]; /* those of the key */
  guint size_bits;
  Item *items;
} Sorting;

static guint
count_jobs (const HtLayer *layer)
{
  return (layer->length + STATES_PER_JOB - 1) / STATES_PER_JOB;
}

static guint64
find_varying (gpointer data, guint job, HtHand *hand)
{
  const Survey *self = data;
  const HtLayer layer = *self->layer;
  const guint64 *first_set = ht_layer_get (&layer, 0)->set;
  guint64 *varying = ht_hand_get_scratch (hand, layer.n_words * sizeof *varying);
  guint first = job * STATES_PER_JOB;
  guint end = MIN (first + STATES_PER_JOB, layer.length);

  memset (varying, 0, layer.n_words * sizeof *varying);
  for (guint i = first; i < end; i++)
    for (guint word = 0; word < layer.n_words; word++)
      varying[word] |= ht_layer_get (&layer, i)->set[word] ^ first_set[word];
  for (guint word = 0; word < layer.n_words; word++)
    self->varying[word] |= varying[word];
  return (end - first) * layer.n_words / 2;
}

/* Fills in how many states of a sample have each region that varies. Returns the sample's size. */
static guint
count_sample (const HtLayer *layer, const _Atomic guint64 *varying, guint8 *counts)
{
  guint size = MIN (layer->length, SAMPLE_SIZE);
  const guint64 *sets[HT_N_LANES];
  HtLanes sampled = ht_lanes_before (size);
  HtLanes block[64];

  for (guint lane = 0; lane < HT_N_LANES; lane++)
    sets[lane] = ht_layer_get (layer, MIN (lane, size - 1) * (layer->length / size))->set;
  for (guint word = 0; word < layer->n_words; word++)
    if (varying[word] != 0)
      {
        ht_lanes_load (block, sets, word);
        for (guint bit = 0; bit < 64; bit++)
          counts[64 * word + bit] = ht_lanes_count (block[bit] & sampled);
      }
  return size;
}

gboolean
ht_columns_init (HtColumns *self, const HtLayer *layer, HtWorkerPool *pool)
{
  guint n_regions = 64 * layer->n_words;
  g_autofree _Atomic guint64 *varying = g_malloc0_n (layer->n_words, sizeof *varying);
  g_autofree guint8 *counts = g_new0 (guint8, n_regions);
  guint places[SAMPLE_SIZE + 2] = { 0 };
  guint n_sampled;

  *self = (HtColumns){ layer };
  if (!ht_worker_pool_run (pool, count_jobs (layer), find_varying, &(Survey){ layer, varying }))
    return FALSE;
  n_sampled = count_sample (layer, varying, counts);

  for (guint word = 0; word < layer->n_words; word++)
    for (guint64 todo = varying[word]; todo != 0; self->length++)
      {
        places[counts[64 * word + ht_pop_bit (&todo)] + 1]++;
        self->first_word = self->length == 0 ? word : self->first_word;
        self->end_word = word + 1;
      }
  for (guint count = 1; count <= SAMPLE_SIZE; count++)
    places[count] += places[count - 1];

  self->regions = g_new (guint16, self->length);
  self->percents = g_new (guint8, self->length);
  self->by_region = g_new (guint16, n_regions);
  memset (self->by_region, 0xff, n_regions * sizeof *self->by_region);
  for (guint word = self->first_word; word < self->end_word; word++)
    for (guint64 todo = varying[word]; todo != 0;)
      {
        guint r = 64 * word + ht_pop_bit (&todo);
        guint column = places[counts[r]]++;

        self->regions[column] = r;
        self->percents[column] = 100 * counts[r] / n_sampled;
        self->by_region[r] = column;
      }
  return ht_budget_spend (ht_worker_pool_get_budget (pool),
                          (self->end_word - self->first_word) * 3 * HT_TRANSPOSE_WORK);
}

void
ht_columns_clear (HtColumns *self)
{
  g_free (self->regions);
  g_free (self->percents);
  g_free (self->by_region);
}

/* Picks columns that split the states well. The more states, the more it takes to group them. */
static void
choose_key (Sorting *self)
{
  const HtColumns *columns = self->columns;
  guint n_blocks = columns->layer->length / HT_N_LANES;
  guint wanted = n_blocks == 0 ? 0 : MIN (32 - self->size_bits, 3 * g_bit_storage (n_blocks));
  guint first = 0;
  guint end;

  while (first < columns->length && columns->percents[first] < KEY_FROM_PERCENT)
    first++;
  for (end = first; end < columns->length && columns->percents[end] < KEY_TO_PERCENT;)
    end++;

  self->n_regions = MIN (wanted, end - first);
  for (guint i = 0; i < self->n_regions; i++)
    self->regions[i] = columns->regions[first + i * (end - first) / self->n_regions];
}

/* A key says which of its columns a state lacks, and then how many regions. So that of a proper
 * superset is lower. */
static guint64
make_items (gpointer data, guint job, HtHand *hand)
{
  const Sorting *self = data;
  const HtColumns *columns = self->columns;
  guint first = job * STATES_PER_JOB;
  guint end = MIN (first + STATES_PER_JOB, columns->layer->length);

  for (guint i = first; i < end; i++)
    {
      const guint64 *set = ht_layer_get (columns->layer, i)->set;
      guint key = 0;
      guint lacking = 0;

      for (guint j = 0; j < self->n_regions; j++)
        key = 2 * key + !ht_set_has (set, self->regions[j]);
      for (guint word = columns->first_word; word < columns->end_word; word++)
        lacking += __builtin_popcountll (~set[word]);
      self->items[i] = (Item){ key << self->size_bits | lacking, i };
    }
  return (end - first) * (self->n_regions + columns->end_word - columns->first_word) / 2;
}

/* One pass of a radix sort, which is several times faster than qsort(). */
static void
sort_by_digit (const Item *from, Item *to, guint n, guint shift)
{
  guint places[N_DIGITS + 1] = { 0 };

  for (guint i = 0; i < n; i++)
    places[(from[i].key >> shift) % N_DIGITS + 1]++;
  for (guint digit = 1; digit < N_DIGITS; digit++)
    places[digit] += places[digit - 1];
  for (guint i = 0; i < n; i++)
    to[places[(from[i].key >> shift) % N_DIGITS]++] = from[i];
}

guint *
ht_columns_sort (const HtColumns *self, HtWorkerPool *pool)
{
  guint n = self->layer->length;
  g_autofree Item *items = g_new (Item, 2 * (gsize) n);
  Sorting sorting = { self, .size_bits = g_bit_storage (64 * (self->end_word - self->first_word)),
                      .items = items };
  guint from = 0;
  guint *order;

  choose_key (&sorting);
  if (!ht_worker_pool_run (pool, count_jobs (self->layer), make_items, &sorting))
    return NULL;

  for (guint shift = 0; shift < sorting.n_regions + sorting.size_bits; shift += DIGIT_BITS)
    {
      sort_by_digit (items + from, items + (n - from), n, shift);
      from = n - from;
      if (!ht_budget_spend (ht_worker_pool_get_budget (pool), n + N_DIGITS))
        return NULL;
    }

  order = g_new (guint, n);
  for (guint i = 0; i < n; i++)
    order[i] = items[from + i].index;
  return order;
}
