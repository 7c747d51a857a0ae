#include "solver/flood/ht-bound.h"

/* What it costs to transpose one word of a batch. */
#define TRANSPOSE_WORK 120

struct _HtBound
{
  const HtGraph *graph;
  HtBudget *budget;

  /* One vector for each region. */
  HtLanes *touched;
  HtLanes *spare; /* the other buffer of a step */
  HtLanes *children;

  HtLanes *finished; /* for each color */

  /* Only regions that are open and before the horizon can change in a step. */
  guint64 *open;    /* includes all that some lane has not touched */
  guint horizon;    /* no lane has touched a region from here on */
  guint first_word; /* the words before it are touched in every lane */
  guint64 work;
};

HtBound *
ht_bound_new (const HtGraph *graph, HtBudget *budget)
{
  HtBound *self = g_new0 (HtBound, 1);

  self->graph = graph;
  self->budget = budget;
  self->touched = ht_lanes_new (64 * graph->n_words);
  self->spare = ht_lanes_new (64 * graph->n_words);
  self->children = ht_lanes_new (64 * graph->n_words);
  self->finished = ht_lanes_new (graph->n_colors);
  self->open = g_new (guint64, graph->n_words);
  return self;
}

void
ht_bound_free (HtBound *self)
{
  g_aligned_free (self->touched);
  g_aligned_free (self->spare);
  g_aligned_free (self->children);
  g_aligned_free (self->finished);
  g_free (self->open);
  g_free (self);
}

/* The bits of @word that stand for regions before @end. */
static inline guint64
before (guint end, guint word)
{
  return end >= 64 * (word + 1) ? G_MAXUINT64 : ((guint64) 1 << end % 64) - 1;
}

static void
load (HtBound *self, HtBatch *batch)
{
  const HtGraph *graph = self->graph;

  for (guint lane = batch->n_lanes; lane < HT_N_LANES; lane++)
    batch->parents[lane] = batch->parents[0];

  for (guint word = 0; word < graph->n_words; word++)
    {
      HtLanes *block = self->touched + 64 * word;
      guint64 in_all = G_MAXUINT64;
      guint64 in_any = 0;

      for (guint lane = 0; lane < batch->n_lanes; lane++)
        {
          in_all &= batch->parents[lane][word];
          in_any |= batch->parents[lane][word];
        }
      self->open[word] = ~in_all & before (graph->n_regions, word);
      if (in_any != 0)
        self->horizon = 64 * (word + 1) - __builtin_clzll (in_any);

      if (in_all != in_any)
        {
          ht_lanes_load (block, batch->parents, word);
          self->work += TRANSPOSE_WORK;
        }
      else
        {
          for (guint bit = 0; bit < 64; bit++)
            block[bit] = HT_NO_LANES - (in_all >> bit & 1);
        }
    }

  for (self->first_word = 0;
       self->first_word < graph->n_words && self->open[self->first_word] == 0;)
    self->first_word++;
  for (guint color = 0; color < graph->n_colors; color++)
    self->finished[color] = graph->colors[color].end == 0 ? HT_ALL_LANES : HT_NO_LANES;
}

static inline HtLanes
gather (const HtGraph *graph, const HtLanes *from, guint r)
{
  const HtRegion *region = &graph->regions[r];
  HtLanes lanes = HT_NO_LANES;

#pragma GCC unroll 8
  for (guint i = 0; i < HT_GROUP; i++)
    lanes |= from[region->near[i]];
  for (guint i = HT_GROUP; i < region->n_edges; i++)
    lanes |= from[graph->edges[region->first_edge + i]];
  return lanes;
}

/* Returns the lanes in which the move touched something new. */
static HtLanes
play_moves (HtBound *self, const HtBatch *batch)
{
  const HtGraph *graph = self->graph;
  HtLanes playing[HT_BOARD_MAX_COLORS];
  HtLanes changed = HT_NO_LANES;
  guint end = self->horizon = graph->regions[self->horizon - 1].reach;

  memset (playing, 0, graph->n_colors * sizeof *playing);
  for (guint lane = 0; lane < batch->n_lanes; lane++)
    ht_lanes_add (&playing[batch->moves[lane]], lane);
  for (guint r = 0; r < graph->regions[end - 1].reach; r++)
    self->spare[r] = self->touched[r] & playing[graph->regions[r].color];

  for (guint word = self->first_word; 64 * word < end; word++)
    for (guint64 todo = self->open[word] & before (end, word); todo != 0;)
      {
        guint r = 64 * word + ht_pop_bit (&todo);
        HtLanes reached = gather (graph, self->spare, r);

        changed |= reached & ~self->touched[r];
        self->touched[r] |= reached;
      }
  self->work += end;
  return changed;
}

static void
step_blindly (HtBound *self)
{
  const HtGraph *graph = self->graph;
  HtLanes *touched = self->touched;
  HtLanes *next = self->spare;
  guint end = self->horizon = graph->regions[self->horizon - 1].reach;

  for (guint word = self->first_word; 64 * word < end; word++)
    for (guint64 todo = self->open[word] & before (end, word); todo != 0;)
      {
        guint r = 64 * word + ht_pop_bit (&todo);

        *next++ = touched[r] | gather (graph, touched, r);
      }
  self->work += next - self->spare;

  next = self->spare;
  for (guint word = self->first_word; 64 * word < end; word++)
    {
      guint64 full = 0;

      for (guint64 todo = self->open[word] & before (end, word); todo != 0; next++)
        {
          guint bit = ht_pop_bit (&todo);

          touched[64 * word + bit] = *next;
          full |= (guint64) !ht_lanes_any (~*next) << bit;
        }
      self->open[word] &= ~full;
    }
}

/* Makes the finishing move of @color in the lanes that newly allow it. Returns whether any did. */
static inline gboolean
finish_color (HtBound *self, guint color)
{
  const HtColorClass *class = &self->graph->colors[color];
  HtLanes lanes = ~self->finished[color];

  if (class->end > self->horizon)
    return FALSE;

  /* The farthest regions are the likeliest to be missing. */
  for (guint word = (class->end + 63) / 64; word-- > self->first_word && ht_lanes_any (lanes);)
    for (guint64 todo = self->open[word] & class->members[word]; todo != 0;)
      lanes &= self->touched[64 * word + ht_pop_bit (&todo)];
  if (!ht_lanes_any (lanes))
    return FALSE;

  self->finished[color] |= lanes;
  self->horizon = MAX (self->horizon, self->graph->regions[class->end - 1].reach);
  for (guint word = self->first_word; word < self->graph->n_words; word++)
    for (guint64 todo = self->open[word] & class->border[word]; todo != 0; self->work++)
      self->touched[64 * word + ht_pop_bit (&todo)] |= lanes;
  return TRUE;
}

/* Returns the lanes that are solved. */
static HtLanes
close_states (HtBound *self)
{
  guint n_colors = self->graph->n_colors;
  HtLanes solved = HT_ALL_LANES;

  for (guint color = 0, idle = 0; idle < n_colors; color = color + 1 < n_colors ? color + 1 : 0)
    idle = finish_color (self, color) ? 1 : idle + 1;
  for (guint color = 0; color < n_colors; color++)
    solved &= self->finished[color];
  return solved;
}

HtLanes
ht_bound_evaluate (HtBound *self, HtBatch *batch, guint allowed)
{
  guint n_words = self->graph->n_words;
  HtLanes passed = HT_NO_LANES;
  HtLanes waiting;
  guint lane;

  self->work = HT_N_LANES;
  load (self, batch);
  waiting = play_moves (self, batch);

  for (guint steps = 0;; steps++)
    {
      HtLanes solved = close_states (self) & waiting;

      if (steps == 0)
        memcpy (self->children + 64 * self->first_word, self->touched + 64 * self->first_word,
                64 * (n_words - self->first_word) * sizeof (HtLanes));
      passed |= solved;
      waiting &= ~solved;
      while (ht_lanes_pop (&solved, &lane))
        batch->bounds[lane] = steps;
      if (steps == allowed || !ht_lanes_any (waiting))
        break;
      step_blindly (self);
    }

  for (guint word = self->first_word; word < n_words && ht_lanes_any (passed); word++)
    {
      ht_lanes_transpose (self->children + 64 * word);
      self->work += TRANSPOSE_WORK;
    }
  ht_budget_spend (self->budget, self->work);
  return passed;
}

void
ht_bound_get_child (const HtBound *self, guint lane, guint64 *child)
{
  for (guint word = 0; word < self->graph->n_words; word++)
    child[word] = word < self->first_word ? G_MAXUINT64
                                          : ht_lanes_get_word (self->children + 64 * word, lane);
}
