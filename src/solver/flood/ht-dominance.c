/* States are taken in an order that puts supersets first, and each is checked against those kept so
 * far. The kept ones are stored transposed, 256 to a block, so a state is dominated if the AND of
 * its regions' vectors is not zero. Its rarest regions go first, which reaches zero soonest.
 *
 * The order also groups similar states, so most blocks lack one of a state's regions altogether. A
 * second level, with one lane for each block, skips those. */

#include "solver/flood/ht-dominance.h"

#include "solver/flood/ht-graph.h"

#define SAMPLE_SIZE 255
#define STRIDE 8

/* A summary is asked about this many of a state's columns. More would rule out few more blocks. */
#define SUMMARY_DEPTH 24

/* The columns of the sort key are ones that this many states in a hundred have. */
#define KEY_FROM_PERCENT 12
#define KEY_TO_PERCENT 60

typedef struct
{
  guint key;
  guint index;
} Item;

typedef struct
{
  const HtLayer *layer;
  HtBudget *budget;

  /* A column is a region that some states have and some lack. The rarest is column 0. */
  guint n_columns;
  guint *regions;
  guint *counts; /* how many of the sample have the column */
  guint n_sampled;

  /* The states as sets of columns. */
  guint n_words;
  guint64 *rows;
  Item *items;

  /* The states kept. Each block and summary has a vector for each column. */
  guint n_kept;
  GPtrArray *blocks;
  GPtrArray *summaries; /* lane i of summary j is the union of block 256 j + i */
} Index;

static void
get_batch (const HtLayer *layer, guint first, guint step, const guint64 *sets[HT_N_LANES])
{
  for (guint lane = 0; lane < HT_N_LANES; lane++)
    sets[lane] = ht_layer_get_set (layer, MIN (first + lane * step, layer->length - 1));
}

static void
choose_columns (Index *self)
{
  const HtLayer *layer = self->layer;
  g_autofree guint64 *varying = g_new0 (guint64, layer->n_words);
  g_autofree guint8 *counts = g_new (guint8, 64 * layer->n_words);
  guint places[SAMPLE_SIZE + 2] = { 0 };
  const guint64 *sample[HT_N_LANES];
  HtLanes sampled = HT_NO_LANES;
  HtLanes block[64];

  for (guint i = 1; i < layer->length && ht_budget_spend (self->budget, 1); i++)
    for (guint word = 0; word < layer->n_words; word++)
      varying[word] |= ht_layer_get_set (layer, i)[word] ^ layer->sets[word];

  self->n_sampled = MIN (layer->length, SAMPLE_SIZE);
  get_batch (layer, 0, layer->length / self->n_sampled, sample);
  for (guint lane = 0; lane < self->n_sampled; lane++)
    ht_lanes_add (&sampled, lane);

  for (guint word = 0; word < layer->n_words; word++)
    {
      if (varying[word] != 0)
        ht_lanes_load (block, sample, word);
      for (guint64 todo = varying[word]; todo != 0; self->n_columns++)
        {
          guint bit = ht_pop_bit (&todo);
          HtLanes lanes = block[bit] & sampled;
          guint count = __builtin_popcountll (lanes[0]) + __builtin_popcountll (lanes[1])
                        + __builtin_popcountll (lanes[2]) + __builtin_popcountll (lanes[3]);

          counts[64 * word + bit] = count;
          places[count + 1]++;
        }
    }

  self->regions = g_new0 (guint, self->n_columns + 1);
  self->counts = g_new0 (guint, self->n_columns + 1);
  for (guint count = 1; count <= SAMPLE_SIZE; count++)
    places[count] += places[count - 1];
  for (guint word = 0; word < layer->n_words; word++)
    while (varying[word] != 0)
      {
        guint r = 64 * word + ht_pop_bit (&varying[word]);

        self->counts[places[counts[r]]] = counts[r];
        self->regions[places[counts[r]]++] = r;
      }
}

/* Picks columns that split the states well. The more states, the more it takes to group them. */
static guint
choose_key (const Index *self, guint size_bits, guint key[32])
{
  guint wanted = self->layer->length <= 2 * HT_N_LANES
                     ? 0
                     : MIN (32 - size_bits, 3 * g_bit_storage (self->layer->length / HT_N_LANES));
  guint first = 0;
  guint end;

  while (first < self->n_columns && self->counts[first] * 100 < self->n_sampled * KEY_FROM_PERCENT)
    first++;
  for (end = first;
       end < self->n_columns && self->counts[end] * 100 < self->n_sampled * KEY_TO_PERCENT;)
    end++;

  wanted = MIN (wanted, end - first);
  for (guint i = 0; i < wanted; i++)
    key[i] = first + i * (end - first) / wanted;
  return wanted;
}

/* Fills in the rows and the items. A key counts what a state lacks, so a superset's is never
 * higher. Returns the number of bits in a key. */
static guint
make_rows (Index *self)
{
  const HtLayer *layer = self->layer;
  guint size_bits = g_bit_storage (self->n_columns);
  guint key[32];
  guint key_bits = choose_key (self, size_bits, key);
  HtLanes *by_region = ht_lanes_new (64 * layer->n_words);
  g_autofree guint8 *needed = g_new0 (guint8, layer->n_words);
  const guint64 *sets[HT_N_LANES];
  HtLanes block[64];

  for (guint column = 0; column < self->n_columns; column++)
    needed[self->regions[column] / 64] = TRUE;

  for (guint first = 0;
       first < layer->length && ht_budget_spend (self->budget, 300 * self->n_words);
       first += HT_N_LANES)
    {
      guint n = MIN (HT_N_LANES, layer->length - first);

      get_batch (layer, first, 1, sets);
      for (guint word = 0; word < layer->n_words; word++)
        if (needed[word])
          ht_lanes_load (by_region + 64 * word, sets, word);

      for (guint bit = 0; bit < 64; bit++)
        block[bit] =
            bit < key_bits ? ~by_region[self->regions[key[key_bits - 1 - bit]]] : HT_NO_LANES;
      if (key_bits > 0)
        ht_lanes_transpose (block);
      for (guint lane = 0; lane < n; lane++)
        self->items[first + lane] =
            (Item){ ht_lanes_get_word (block, lane) << size_bits | self->n_columns, first + lane };

      for (guint word = 0; word < self->n_words; word++)
        {
          for (guint bit = 0; bit < 64; bit++)
            block[bit] = 64 * word + bit < self->n_columns
                             ? by_region[self->regions[64 * word + bit]]
                             : HT_NO_LANES;
          ht_lanes_transpose (block);
          for (guint lane = 0; lane < n; lane++)
            {
              self->rows[(gsize) (first + lane) * self->n_words + word] =
                  ht_lanes_get_word (block, lane);
              self->items[first + lane].key -=
                  __builtin_popcountll (ht_lanes_get_word (block, lane));
            }
        }
    }
  g_aligned_free (by_region);
  return key_bits + size_bits;
}

/* A radix sort, because it can stop between passes, and is several times faster than qsort(). */
static void
sort_items (Index *self, guint key_bits)
{
  guint n = self->layer->length;
  g_autofree Item *other = g_new0 (Item, n);

  for (guint shift = 0; shift < key_bits && ht_budget_spend (self->budget, n); shift += 8)
    {
      Item *from = self->items;
      guint places[257] = { 0 };

      for (guint i = 0; i < n; i++)
        places[(from[i].key >> shift & 0xff) + 1]++;
      for (guint digit = 1; digit < 256; digit++)
        places[digit] += places[digit - 1];
      for (guint i = 0; i < n; i++)
        other[places[from[i].key >> shift & 0xff]++] = from[i];
      self->items = other;
      other = from;
    }
}

/* The columns of one state, listed only as far as they are needed. */
typedef struct
{
  const guint64 *row;
  guint word;
  guint64 todo;
  guint n_listed; /* a multiple of STRIDE: the end is padded with a column that all states have */
  guint *columns;
  guint64 work;
} Query;

static inline gboolean
list_more (const Index *self, Query *query)
{
  guint *next = query->columns + query->n_listed;
  guint n = 0;

  while (n < STRIDE)
    {
      while (query->todo != 0)
        next[n++] = 64 * query->word + ht_pop_bit (&query->todo);
      if (query->word + 1 >= self->n_words)
        break;
      query->todo = query->row[++query->word];
    }
  while (n % STRIDE != 0)
    next[n++] = self->n_columns;
  query->n_listed += n;
  return n > 0;
}

/* Narrows @lanes down to those that have the first @depth columns of the query. */
static inline HtLanes
intersect (const Index *self, Query *query, const HtLanes *vectors, guint depth)
{
  HtLanes lanes = vectors[self->n_columns];

  for (guint i = 0; i < depth && (i < query->n_listed || list_more (self, query)); i += STRIDE)
    {
#pragma GCC unroll 8
      for (guint j = 0; j < STRIDE; j++)
        lanes &= vectors[query->columns[i + j]];
      query->work += 2;
      if (!ht_lanes_any (lanes))
        break;
    }
  return lanes;
}

static inline gboolean
is_dominated (const Index *self, Query *query)
{
  guint n_blocks = self->blocks->len;

  /* The newest block is the most alike, and has no summary yet. */
  if (n_blocks > 0
      && ht_lanes_any (intersect (self, query, self->blocks->pdata[n_blocks - 1], G_MAXUINT)))
    return TRUE;

  for (guint summary = self->summaries->len; summary-- > 0;)
    {
      HtLanes blocks = intersect (self, query, self->summaries->pdata[summary], SUMMARY_DEPTH);

      for (guint part = HT_N_LANES / 64; part-- > 0;)
        for (guint64 todo = blocks[part]; todo != 0;)
          {
            guint bit = 63 - __builtin_clzll (todo);

            todo ^= (guint64) 1 << bit;
            if (ht_lanes_any (intersect (
                    self, query, self->blocks->pdata[HT_N_LANES * summary + 64 * part + bit],
                    G_MAXUINT)))
              return TRUE;
          }
    }
  return FALSE;
}

static void
summarize_last_block (Index *self)
{
  guint last = self->blocks->len - 1;
  const HtLanes *block = self->blocks->pdata[last];
  HtLanes *summary;

  if (last % HT_N_LANES == 0)
    g_ptr_array_add (self->summaries, ht_lanes_new (self->n_columns + 1));
  summary = self->summaries->pdata[last / HT_N_LANES];
  for (guint column = 0; column <= self->n_columns; column++)
    if (ht_lanes_any (block[column]))
      ht_lanes_add (&summary[column], last % HT_N_LANES);
}

static inline void
keep (Index *self, const guint64 *row)
{
  guint lane = self->n_kept++ % HT_N_LANES;
  HtLanes only = HT_NO_LANES;
  HtLanes *block;

  if (lane == 0 && self->blocks->len > 0)
    summarize_last_block (self);
  if (lane == 0)
    g_ptr_array_add (self->blocks, ht_lanes_new (self->n_columns + 1));

  /* Whole vectors are written, so that the next query can read them without a stall. */
  ht_lanes_add (&only, lane);
  block = self->blocks->pdata[self->blocks->len - 1];
  block[self->n_columns] |= only;
  for (guint word = 0; word < self->n_words; word++)
    for (guint64 todo = row[word]; todo != 0;)
      block[64 * word + ht_pop_bit (&todo)] |= only;
}

static void
filter (Index *self, guint *kept)
{
  g_autofree guint *columns = g_new (guint, self->n_columns + STRIDE);
  guint n = self->layer->length;

  for (guint i = 0; i < n && !self->budget->spent; i++)
    {
      const guint64 *row = self->rows + (gsize) self->items[i].index * self->n_words;
      Query query = { .row = row, .todo = row[0], .columns = columns, .work = 16 * self->n_words };

      __builtin_prefetch (self->rows
                          + (gsize) self->items[MIN (i + 8, n - 1)].index * self->n_words);
      if (!is_dominated (self, &query))
        {
          kept[self->n_kept] = self->items[i].index;
          keep (self, row);
        }
      ht_budget_spend (self->budget, query.work);
    }
}

void
ht_drop_dominated (HtLayer *layer, HtBudget *budget)
{
  Index index = { .layer = layer, .budget = budget };
  g_autofree guint *kept = NULL;

  if (layer->length < 2)
    return;

  choose_columns (&index);
  index.n_words = index.n_columns / 64 + (index.n_columns % 64 != 0 || index.n_columns == 0);
  index.rows = g_new (guint64, (gsize) layer->length * index.n_words);
  index.items = g_new0 (Item, layer->length);
  sort_items (&index, make_rows (&index));

  kept = g_new (guint, layer->length);
  index.blocks = g_ptr_array_new_with_free_func (g_aligned_free);
  index.summaries = g_ptr_array_new_with_free_func (g_aligned_free);
  filter (&index, kept);

  g_ptr_array_unref (index.blocks);
  g_ptr_array_unref (index.summaries);
  g_free (index.items);
  g_free (index.rows);
  g_free (index.regions);
  g_free (index.counts);
  ht_layer_select (layer, kept, index.n_kept, budget);
}
