#include "solver/flood/ht-bound.h"

#include "solver/flood/ht-counter.h"

/* One move of bound counts as much as one step more for this share of the regions. */
#define BOUND_SHARE 10

typedef struct
{
  /* One vector for each color. */
  HtLanes playing[HT_BOARD_MAX_COLORS];
  HtLanes finished[HT_BOARD_MAX_COLORS];
  HtLanes choices[64];

  HtCounter untouched; /* after each step, before the horizon */
  guint beyond;        /* the rest, which is the same in every lane */

  const HtGraph *graph;

  /* One vector for each region. */
  HtLanes *touched;
  HtLanes *spare; /* the other buffer of a step */
  HtLanes *children;

  /* Only regions that are open and before the horizon can change in a step. */
  guint64 *open;    /* includes all that some lane has not touched */
  guint horizon;    /* no lane has touched a region from here on */
  guint first_word; /* the words before it are touched in every lane */

  HtLink links[HT_N_LANES];
  guint16 bounds[HT_N_LANES];
  guint64 work;
} HtBound;

/* The bits of @word that stand for regions before @end. */
static inline guint64
before (guint end, guint word)
{
  return end >= 64 * (word + 1) ? G_MAXUINT64 : ((guint64) 1 << end % 64) - 1;
}

static void
assign_lanes (HtBound *self, const HtBatch *batch, const guint64 *sets[HT_N_LANES])
{
  guint lane = 0;

  for (guint parent = batch->first; parent < batch->end; parent++)
    for (guint64 choices = ht_layer_get (batch->parents, parent)->choices; choices != 0; lane++)
      {
        guint move = ht_pop_bit (&choices);

        self->links[lane] = (HtLink){ parent, move };
        sets[lane] = ht_layer_get (batch->parents, parent)->set;
        ht_lanes_add (&self->playing[move], lane);
      }
  while (lane < HT_N_LANES)
    sets[lane++] = ht_layer_get (batch->parents, batch->first)->set;
}

static void
load (HtBound *self, const HtBatch *batch)
{
  const HtGraph *graph = self->graph;
  const HtLayer *parents = batch->parents;
  const guint64 *sets[HT_N_LANES];

  assign_lanes (self, batch, sets);

  for (guint word = 0; word < graph->n_words; word++)
    {
      HtLanes *block = self->touched + 64 * word;
      guint64 in_all = G_MAXUINT64;
      guint64 in_any = 0;

      for (guint parent = batch->first; parent < batch->end; parent++)
        {
          in_all &= ht_layer_get (parents, parent)->set[word];
          in_any |= ht_layer_get (parents, parent)->set[word];
        }
      self->open[word] = ~in_all & before (graph->n_regions, word);
      if (in_any != 0)
        self->horizon = 64 * (word + 1) - __builtin_clzll (in_any);

      if (in_all != in_any)
        {
          ht_lanes_load (block, sets, word);
          self->work += HT_TRANSPOSE_WORK;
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

static void
play_moves (HtBound *self)
{
  const HtGraph *graph = self->graph;
  guint end = self->horizon = graph->regions[self->horizon - 1].reach;

  for (guint r = 0; r < graph->regions[end - 1].reach; r++)
    self->spare[r] = self->touched[r] & self->playing[graph->regions[r].color];

  for (guint word = self->first_word; 64 * word < end; word++)
    for (guint64 todo = self->open[word] & before (end, word); todo != 0;)
      {
        guint r = 64 * word + ht_pop_bit (&todo);

        self->touched[r] |= gather (graph, self->spare, r);
      }
  self->work += end;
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
  self->work += 3 * (next - self->spare) / 2;
  ht_counter_add_zeros (&self->untouched, self->spare, next - self->spare);
  self->beyond += graph->n_regions - end;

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
  HtLanes *touched = self->touched;
  HtLanes lanes = ~self->finished[color];
  guint work = 0;

  /* The farthest regions are the likeliest to be missing. */
#pragma GCC unroll 8
  for (guint i = 0; i < HT_GROUP; i++)
    lanes &= touched[class->farthest[i]];
  for (guint word = (class->end + 63) / 64; word-- > self->first_word && ht_lanes_any (lanes);)
    for (guint64 todo = self->open[word] & class->members[word]; todo != 0;)
      lanes &= touched[64 * word + ht_pop_bit (&todo)];
  if (!ht_lanes_any (lanes))
    return FALSE;

  self->finished[color] |= lanes;
  self->horizon = MAX (self->horizon, self->graph->regions[class->end - 1].reach);
  for (guint word = self->first_word; word < self->graph->n_words; word++)
    for (guint64 todo = self->open[word] & class->border[word]; todo != 0; work++)
      touched[64 * word + ht_pop_bit (&todo)] |= lanes;
  self->work += work;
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

/* Finds the colors worth playing next, while `children` still holds the parents. Returns the lanes
 * in which the move touched something new.
 *
 * If the move touched no region of a color, playing that color first and the move second touches at
 * least as much. So such a color is tried only if it is the lower of the two; the other order is
 * left to whichever state covers the sibling. */
static HtLanes
find_choices (HtBound *self)
{
  const HtGraph *graph = self->graph;
  HtLanes changed = HT_NO_LANES;
  HtLanes higher = HT_NO_LANES;

  for (guint color = graph->n_colors; color-- > 0;)
    {
      const guint64 *members = graph->colors[color].members;
      HtLanes offered = HT_NO_LANES;
      HtLanes fresh = HT_NO_LANES;

      for (guint word = 0; 64 * word < self->horizon; word++)
        {
          if ((members[word] & ~self->open[word]) != 0)
            offered = HT_ALL_LANES;
          for (guint64 todo = members[word] & self->open[word]; todo != 0;)
            {
              guint r = 64 * word + ht_pop_bit (&todo);

              offered |= self->touched[r];
              fresh |= self->touched[r] & ~self->children[r];
            }
        }
      self->choices[color] = (fresh | (offered & higher)) & ~self->finished[color];
      changed |= fresh;
      higher |= self->playing[color];
    }
  return changed;
}

static void
copy_to_children (HtBound *self)
{
  memcpy (self->children + 64 * self->first_word, self->touched + 64 * self->first_word,
          64 * (self->graph->n_words - self->first_word) * sizeof (HtLanes));
}

/* Returns the lanes that pass. */
static HtLanes
evaluate (HtBound *self, const HtBatch *batch)
{
  HtLanes passed = HT_NO_LANES;
  HtLanes solved;
  HtLanes waiting;

  copy_to_children (self);
  play_moves (self);
  solved = close_states (self);
  waiting = find_choices (self);
  copy_to_children (self);

  for (guint steps = 0;; steps++)
    {
      solved &= waiting;
      passed |= solved;
      waiting &= ~solved;
      for (guint part = 0; part < HT_N_LANES / 64; part++)
        for (guint64 todo = solved[part]; todo != 0;)
          self->bounds[64 * part + ht_pop_bit (&todo)] = steps;
      if (steps == batch->allowed || !ht_lanes_any (waiting))
        return passed;
      if (!batch->unrated)
        step_blindly (self);
      solved = batch->unrated ? waiting : close_states (self);
    }
}

static void
store (HtBound *self, HtLanes passed, HtLayer *children)
{
  const guint n_words = self->graph->n_words, first_word = self->first_word;
  const guint n_regions = self->graph->n_regions;
  HtLayer layer = *children;

  for (guint word = first_word; word < n_words; word++)
    ht_lanes_transpose (self->children + 64 * word);
  ht_lanes_transpose (self->choices);
  ht_lanes_transpose (self->untouched.bits);
  self->work += (n_words - first_word + 2) * HT_TRANSPOSE_WORK;

  for (guint part = 0; part < HT_N_LANES / 64; part++)
    for (guint64 todo = passed[part]; todo != 0;)
      {
        guint lane = 64 * part + ht_pop_bit (&todo);
        HtState *state = ht_layer_get (&layer, layer.length++);

        *state = (HtState){
          .link = self->links[lane],
          .rating = ht_lanes_get_word (self->untouched.bits, lane) + self->beyond
                    + self->bounds[lane] * n_regions / BOUND_SHARE,
          .choices = ht_lanes_get_word (self->choices, lane),
          .bound = self->bounds[lane],
        };
        for (guint word = 0; word < n_words; word++)
          state->set[word] = word < first_word
                                 ? G_MAXUINT64
                                 : ht_lanes_get_word (self->children + 64 * word, lane);
      }
  children->length = layer.length;
}

guint64
ht_bound_expand (const HtGraph *graph, const HtBatch *batch, HtLayer *children, HtHand *hand)
{
  guint size = 64 * graph->n_words;
  HtLanes *scratch = ht_hand_get_scratch (hand, (3 * size + graph->n_words) * sizeof (HtLanes));
  HtBound bound = {
    .graph = graph,
    .touched = scratch,
    .spare = scratch + size,
    .children = scratch + 2 * size,
    .open = (guint64 *) (scratch + 3 * size),
    .untouched = { .n_bits = g_bit_storage ((gulong) graph->n_regions * batch->allowed) },
    .work = 4 * HT_N_LANES,
  };
  HtLanes passed;

  load (&bound, batch);
  passed = evaluate (&bound, batch);
  if (ht_lanes_any (passed))
    store (&bound, passed, children);
  return bound.work;
}
