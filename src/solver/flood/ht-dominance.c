/* States are put in an order that has supersets first, and each is checked against all before it.
 * It does not matter if those are dominated too, so no check waits for another.
 *
 * They are stored transposed, 256 to a BLOCK, so the AND of a few of a state's columns leaves few
 * others that can be supersets. The columns that rule out most are its TIPS: those with no rarer
 * neighbor in the state. What is left is compared in full, and a column that tells two states apart
 * is kept as a WITNESS, which mostly rules out the next one too.
 *
 * The order also groups similar states, so most blocks lack one of a state's tips altogether.
 * SUMMARIES, with one lane for each block, skip those. */

#include "solver/flood/ht-dominance.h"

#include "solver/flood/ht-columns.h"

/* So few are compared sooner than an index is built. */
#define FEW_STATES 160
#define FEW_WORDS 4

#define N_TIPS 16
#define MAX_WITNESSES 8
#define MAX_COLUMNS (N_TIPS + MAX_WITNESSES)

typedef struct
{
  const HtLayer *layer;
  const HtColumns *columns;
  const guint *order; /* the indexes of the states */
  guint n_blocks;

  /* A block has a vector for each column, and then two that pad lists of columns. */
  guint all;
  guint none;
  guint block_size;

  guint16 (*rarer)[HT_GROUP]; /* for each column, its rarer neighbors; padded with `none` */
  HtLanes *blocks;
  HtLanes *summaries; /* lane i of summary j is the union of block 256 j + i */
  guint8 *kept;       /* the result, by index */
} Index;

/* The columns that one state is looked up by. */
typedef struct
{
  guint16 columns[MAX_COLUMNS]; /* its rarest tips, then its witnesses; each padded with `all` */
  guint16 n_witnesses;
} Query;

/* The check of one block's states. */
typedef struct
{
  HtLanes undecided;
  const Index *index;
  const guint *order;
  guint n_lanes;
  Query queries[HT_N_LANES];
  guint64 work;
} Check;

static guint
count_blocks (guint length)
{
  return (length + HT_N_LANES - 1) / HT_N_LANES;
}

static void
find_rarer_neighbors (Index *self, const HtGraph *graph)
{
  self->rarer = g_malloc_n (self->columns->length, sizeof *self->rarer);
  for (guint column = 0; column < self->columns->length; column++)
    for (guint i = 0; i < HT_GROUP; i++)
      {
        guint other =
            self->columns->by_region[graph->regions[self->columns->regions[column]].near[i]];

        self->rarer[column][i] = other < column ? other : self->none;
      }
}

static inline HtLanes *
get_block (const Index *self, guint number)
{
  return self->blocks + (gsize) number * self->block_size;
}

/* Room for a vector for each region. */
static HtLanes *
get_scratch (const Index *self, HtHand *hand)
{
  return ht_hand_get_scratch (hand, 64 * self->layer->n_words * sizeof (HtLanes));
}

static guint64
load_block (gpointer data, guint number, HtHand *hand)
{
  const Index *self = data;
  const HtColumns *columns = self->columns;
  HtLanes *by_region = get_scratch (self, hand);
  HtLanes *block = get_block (self, number);
  const guint64 *sets[HT_N_LANES];

  for (guint lane = 0; lane < HT_N_LANES; lane++)
    {
      guint place = MIN (number * HT_N_LANES + lane, self->layer->length - 1);

      sets[lane] = ht_layer_get (self->layer, self->order[place])->set;
    }
  for (guint word = columns->first_word; word < columns->end_word; word++)
    ht_lanes_load (by_region + 64 * word, sets, word);
  for (guint column = 0; column < self->columns->length; column++)
    block[column] = by_region[columns->regions[column]];
  block[self->all] = HT_ALL_LANES;
  block[self->none] = HT_NO_LANES;
  return (columns->end_word - columns->first_word) * 2 * HT_TRANSPOSE_WORK;
}

/* Fills @tips with the set of each lane's tips, transposed back. */
static guint64
find_tips (const Index *self, const HtLanes *block, HtLanes *tips)
{
  guint n_words = (self->columns->length + 63) / 64;

  for (guint column = 0; column < self->columns->length; column++)
    {
      HtLanes lanes = block[column];

#pragma GCC unroll 8
      for (guint i = 0; i < HT_GROUP; i++)
        lanes &= ~block[self->rarer[column][i]];
      tips[column] = lanes;
    }
  for (guint column = self->columns->length; column < 64 * n_words; column++)
    tips[column] = HT_NO_LANES;
  for (guint word = 0; word < n_words; word++)
    ht_lanes_transpose (tips + 64 * word);
  return n_words * 2 * HT_TRANSPOSE_WORK;
}

static void
list_tips (const Index *self, const HtLanes *tips, guint lane, Query *query)
{
  guint16 columns[N_TIPS + 64 + MAX_COLUMNS];
  guint n = 0;

  /* Eight at a time, past the end if need be, since a loop that ends on time is mispredicted. */
  for (guint first = 0; first < self->columns->length && n < N_TIPS; first += 64)
    {
      guint64 todo = ht_lanes_get_word (tips + first, lane);
      guint16 *next = columns + n;

      n += __builtin_popcountll (todo);
      do
#pragma GCC unroll 8
        for (guint i = 0; i < 8; i++, todo &= todo - 1)
          *next++ = first + __builtin_ctzll (todo | (guint64) 1 << 63);
      while (todo != 0);
    }

  n = MIN (n, N_TIPS);
  for (gsize i = 0; i < MAX_COLUMNS; i++)
    columns[n + i] = self->all;
  memcpy (query->columns, columns, sizeof query->columns);
  query->n_witnesses = 0;
}

static inline HtLanes
intersect (const HtLanes *block, const Query *query, guint from, guint to)
{
  HtLanes lanes = block[query->columns[from]];

#pragma GCC unroll 32
  for (guint i = from + 1; i < to; i++)
    lanes &= block[query->columns[i]];
  return lanes;
}

/* Compares the state in @lane with the @others of a block, whose states are listed at @order. */
static void
compare (Check *self, guint lane, const HtLanes *block, const guint *order, HtLanes others)
{
  const HtLayer *layer = self->index->layer;
  const HtColumns *columns = self->index->columns;
  Query *query = &self->queries[lane];
  guint other;

  others &= intersect (block, query, N_TIPS, MAX_COLUMNS);
  self->work += 8;
  while (ht_lanes_pop (&others, &other))
    {
      const guint64 *set = ht_layer_get (layer, self->order[lane])->set;
      const guint64 *other_set = ht_layer_get (layer, order[other])->set;
      guint word = columns->end_word;
      guint64 lacking = 0;
      guint witness;

      self->work += 16;
      while (lacking == 0 && word-- > columns->first_word)
        lacking = set[word] & ~other_set[word];
      if (lacking == 0)
        {
          self->undecided[lane / 64] &= ~((guint64) 1 << lane % 64);
          return;
        }

      witness = columns->by_region[64 * word + ht_pop_bit (&lacking)];
      others &= block[witness];
      if (query->n_witnesses < MAX_WITNESSES)
        query->columns[N_TIPS + query->n_witnesses++] = witness;
    }
}

/* Checks the states in @lanes against the block with @number. */
static void
check_against_block (Check *self, HtLanes lanes, guint number)
{
  const Index *index = self->index;
  const HtLanes *block = get_block (index, number);
  guint8 hits[HT_N_LANES];
  guint n = 0;

  self->work += 2 * ht_lanes_count (lanes);
  for (guint part = 0; part < HT_N_LANES / 64; part++)
    for (guint64 todo = lanes[part]; todo != 0;)
      {
        guint lane = 64 * part + ht_pop_bit (&todo);

        hits[n] = lane;
        n += ht_lanes_any (intersect (block, &self->queries[lane], 0, N_TIPS));
      }

  /* Hits are rare and hard to predict, so they wait for a loop of their own. */
  for (guint i = 0; i < n; i++)
    compare (self, hits[i], block, index->order + number * HT_N_LANES,
             intersect (block, &self->queries[hits[i]], 0, N_TIPS));
}

/* Checks against the first @n blocks of a summary, one at a time so that it stays in the cache. The
 * last go first, as they are the most alike. */
static void
check_against_summary (Check *self, guint number, guint n)
{
  const HtLanes *summary = self->index->summaries + number * self->index->block_size;
  HtLanes askers[HT_N_LANES] = { 0 }; /* for each block, the states whose tips it has */

  for (guint lane = 0; lane < self->n_lanes; lane++)
    {
      HtLanes blocks = intersect (summary, &self->queries[lane], 0, N_TIPS);

      for (guint part = 0; part < HT_N_LANES / 64; part++)
        askers[64 * part + lane % 64][lane / 64] = blocks[part];
    }
  for (guint first = 0; first < n; first += 64)
    ht_lanes_transpose (askers + first);
  self->work += 4 * HT_N_LANES;

  while (n-- > 0)
    if (ht_lanes_any (askers[n] & self->undecided))
      check_against_block (self, askers[n] & self->undecided, number * HT_N_LANES + n);
}

/* The last blocks take longest, so they start first. */
static guint64
check_block (gpointer data, guint job, HtHand *hand)
{
  const Index *self = data;
  guint number = self->n_blocks - 1 - job;
  const HtLanes *block = get_block (self, number);
  guint n_lanes = MIN (HT_N_LANES, self->layer->length - number * HT_N_LANES);
  HtLanes *tips = get_scratch (self, hand);
  Check check; /* too large to clear for each block */

  check.index = self;
  check.order = self->order + number * HT_N_LANES;
  check.n_lanes = n_lanes;
  check.undecided = ht_lanes_before (n_lanes);
  check.work = find_tips (self, block, tips) + 16 * n_lanes;
  for (guint lane = 0; lane < n_lanes; lane++)
    list_tips (self, tips, lane, &check.queries[lane]);

  for (guint lane = 0; lane < n_lanes; lane++)
    {
      HtLanes others = intersect (block, &check.queries[lane], 0, N_TIPS) & ht_lanes_before (lane);

      if (ht_lanes_any (others))
        compare (&check, lane, block, check.order, others);
    }
  for (guint summary = count_blocks (number); summary-- > 0;)
    check_against_summary (&check, summary, MIN (number - summary * HT_N_LANES, HT_N_LANES));

  for (guint lane = 0; lane < n_lanes; lane++)
    self->kept[check.order[lane]] = check.undecided[lane / 64] >> lane % 64 & 1;
  return check.work;
}

/* Fills in one of the four words of each vector of a summary. */
static guint64
summarize (gpointer data, guint job, HtHand *hand)
{
  const Index *self = data;
  HtLanes *summary = self->summaries + job / 4 * self->block_size;
  guint n = MIN (64, self->n_blocks - 1 - 64 * job);
  guint64 *words = ht_hand_get_scratch (hand, self->block_size * sizeof *words);

  memset (words, 0, self->block_size * sizeof *words);
  for (guint bit = 0; bit < n; bit++)
    {
      const HtLanes *block = get_block (self, 64 * job + bit);

      for (guint column = 0; column < self->block_size; column++)
        words[column] |= (guint64) ht_lanes_any (block[column]) << bit;
    }
  for (guint column = 0; column < self->block_size; column++)
    summary[column][job % 4] = words[column];
  return n * self->block_size / 2;
}

/* Compares each state with all others, four at a time. @n_words is that of @layer. */
static inline void
check_few (const HtLayer *layer, guint n_words, guint8 *kept)
{
  const guint length = layer->length;
  HtLanes lacking[FEW_STATES / 4][FEW_WORDS];

  for (guint i = 0; i < (length + 3) / 4 * 4; i++)
    for (guint word = 0; word < n_words; word++)
      lacking[i / 4][word][i % 4] = i < length ? ~ht_layer_get (layer, i)->set[word] : G_MAXUINT64;

  for (guint i = length; i-- > 0;)
    {
      const guint64 *set = ht_layer_get (layer, i)->set;
      HtLanes supersets = HT_NO_LANES;

      for (guint group = 0; 4 * group < length; group++)
        {
          HtLanes missing = HT_NO_LANES;

#pragma GCC unroll 8
          for (guint word = 0; word < n_words; word++)
            missing |= lacking[group][word] & set[word];
          supersets += ht_lanes_mark_zero_words (missing);
        }
      kept[i] = supersets[0] + supersets[1] + supersets[2] + supersets[3] == 1;
      /* Of equal states, the first then finds no other. */
      for (guint word = 0; word < n_words; word++)
        lacking[i / 4][word][i % 4] |= kept[i] - (guint64) 1;
    }
}

static void
drop_among_few (HtLayer *layer, HtBudget *budget)
{
  guint8 kept[FEW_STATES];

  /* A constant unrolls the inner loop, for the sizes of the usual boards. */
  if (layer->n_words == 2)
    check_few (layer, 2, kept);
  else if (layer->n_words == 3)
    check_few (layer, 3, kept);
  else
    check_few (layer, layer->n_words, kept);
  if (ht_budget_spend (budget, layer->length * layer->length * layer->n_words / 8))
    ht_layer_select (layer, layer, kept, budget);
}

static void
drop_among_many (const HtGraph *graph, HtLayer *layer, HtWorkerPool *pool)
{
  g_auto (HtColumns) columns = { 0 };
  g_autofree guint *order = NULL;
  g_autofree guint8 *kept = NULL;
  Index index = { layer, &columns, .n_blocks = count_blocks (layer->length) };
  gboolean done;

  if (!ht_columns_init (&columns, layer, pool))
    return;
  index.order = order = ht_columns_sort (&columns, pool);
  if (order == NULL)
    return;

  index.all = columns.length;
  index.none = columns.length + 1;
  index.block_size = columns.length + 2;
  index.kept = kept = g_new (guint8, layer->length);
  index.blocks = ht_layer_lend (layer, index.n_blocks * (index.block_size * sizeof (HtLanes)));
  index.summaries = ht_lanes_new (count_blocks (index.n_blocks - 1) * index.block_size);
  find_rarer_neighbors (&index, graph);

  done = ht_worker_pool_run (pool, index.n_blocks, load_block, &index)
         && ht_worker_pool_run (pool, (index.n_blocks - 1 + 63) / 64, summarize, &index)
         && ht_worker_pool_run (pool, index.n_blocks, check_block, &index);

  g_aligned_free (index.summaries);
  g_free (index.rarer);
  if (done)
    ht_layer_select (layer, layer, kept, ht_worker_pool_get_budget (pool));
}

void
ht_drop_dominated (const HtGraph *graph, HtLayer *layer, HtWorkerPool *pool)
{
  if (layer->length < 2)
    return;
  if (layer->length <= FEW_STATES && layer->n_words <= FEW_WORDS)
    drop_among_few (layer, ht_worker_pool_get_budget (pool));
  else
    drop_among_many (graph, layer, pool);
}
