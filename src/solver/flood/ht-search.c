#include "solver/flood/ht-search.h"

#include "solver/flood/ht-bound.h"
#include "solver/flood/ht-dominance.h"

typedef struct
{
  const HtGraph *graph;
  const HtSearchPlan *plan;
  HtBudget *budget;
  HtBound *bound;

  HtLayer parents;
  guint64 *choices; /* for each parent, the colors worth playing */
  HtLayer children;
  GPtrArray *trail; /* the links of each finished layer */

  HtBatch batch;
  guint batch_parents[HT_N_LANES];
  HtSearchResult result;
} Search;

/* The colors worth playing in @child, which @move made of @parent.
 *
 * If the move touched no region of a color, playing that color first and the move second touches at
 * least as much. So such a color is tried only if it is the lower of the two; the other order is
 * left to whichever state covers the sibling. */
static guint64
find_choices (const HtGraph *graph, const guint64 *parent, const guint64 *child, guint move)
{
  guint64 choices = 0;

  for (guint color = 0; color < graph->n_colors; color++)
    {
      const guint64 *members = graph->colors[color].members;
      guint64 offered = 0;
      guint64 missing = 0;

      for (guint word = 0; word < graph->n_words; word++)
        {
          offered |= members[word] & child[word] & (color < move ? G_MAXUINT64 : ~parent[word]);
          missing |= members[word] & ~child[word];
        }
      choices |= (guint64) (offered != 0 && missing != 0) << color;
    }
  return choices;
}

static gboolean
is_over (const Search *self)
{
  return self->result.path != NULL || self->budget->spent
         || (self->plan->stop_at_cut && !self->result.whole);
}

static void
cut (Search *self)
{
  if (self->children.length <= self->plan->width)
    return;
  self->result.whole = FALSE;
  if (!is_over (self))
    ht_layer_cut (&self->children, self->plan->width, self->budget);
}

static void
trace_path (Search *self, HtLink link)
{
  guint depth = self->trail->len;

  self->result.path = g_byte_array_set_size (g_byte_array_new (), depth + 1);
  self->result.path->data[depth] = link.move;
  while (depth-- > 0)
    {
      const HtLink *links = self->trail->pdata[depth];

      link = links[link.parent];
      self->result.path->data[depth] = link.move;
    }
}

static void
evaluate_batch (Search *self)
{
  HtLayer *children = &self->children;
  HtLanes passed =
      ht_bound_evaluate (self->bound, &self->batch, self->plan->limit - self->trail->len - 1);
  guint lane;

  self->batch.n_lanes = 0;
  ht_layer_reserve (children, children->length + HT_N_LANES);
  while (ht_lanes_pop (&passed, &lane))
    {
      HtLink link = { self->batch_parents[lane], self->batch.moves[lane] };
      guint bound = self->batch.bounds[lane];

      if (self->trail->len == 0 && (children->length == 0 || bound + 1 < self->result.root_bound))
        self->result.root_bound = bound + 1;
      if (bound == 0)
        {
          trace_path (self, link);
          return;
        }
      ht_bound_get_child (self->bound, lane, ht_layer_get_set (children, children->length));
      children->links[children->length] = link;
      children->bounds[children->length++] = bound;
    }

  if (children->length + HT_N_LANES > self->plan->capacity)
    {
      ht_drop_dominated (children, self->budget);
      cut (self);
    }
}

static void
expand (Search *self)
{
  HtBatch *batch = &self->batch;

  for (guint parent = 0; parent < self->parents.length; parent++)
    for (guint64 choices = self->choices[parent]; choices != 0;)
      {
        self->batch_parents[batch->n_lanes] = parent;
        batch->parents[batch->n_lanes] = ht_layer_get_set (&self->parents, parent);
        batch->moves[batch->n_lanes++] = ht_pop_bit (&choices);
        if (batch->n_lanes < HT_N_LANES)
          continue;
        evaluate_batch (self);
        if (is_over (self))
          return;
      }
  if (batch->n_lanes > 0)
    evaluate_batch (self);
}

/* Makes the children the parents. If the budget runs out, they are not fit to be expanded. */
static void
descend (Search *self)
{
  HtLayer *children = &self->children;

  self->choices = g_renew (guint64, self->choices, children->length);
  for (guint i = 0; i < children->length && ht_budget_spend (self->budget, children->n_words); i++)
    self->choices[i] =
        find_choices (self->graph, ht_layer_get_set (&self->parents, children->links[i].parent),
                      ht_layer_get_set (children, i), children->links[i].move);

  g_ptr_array_add (self->trail,
                   g_renew (HtLink, g_steal_pointer (&children->links), children->length));
  ht_layer_clear (&self->parents);
  self->parents = *children;
  *children = (HtLayer){ .n_words = children->n_words };
}

HtSearchResult
HT_ISA (ht_search) (const HtGraph *graph,
                    const guint64 *root,
                    const HtSearchPlan *plan,
                    HtBudget *budget)
{
  Search search = {
    .graph = graph,
    .plan = plan,
    .budget = budget,
    .bound = ht_bound_new (graph, budget),
    .parents = { .n_words = graph->n_words,
                 .length = 1,
                 .sets = g_memdup2 (root, graph->n_words * sizeof *root) },
    .choices = g_new (guint64, 1),
    .children = { .n_words = graph->n_words },
    .trail = g_ptr_array_new_with_free_func (g_free),
    .result = { .whole = TRUE },
  };

  search.choices[0] = find_choices (graph, root, root, graph->n_colors);
  while (search.parents.length > 0 && search.trail->len < plan->limit && !is_over (&search))
    {
      expand (&search);
      if (is_over (&search))
        break;

      /* Dominance costs more than a cut, so it comes first only while it may save the proof. */
      if (!search.result.whole && search.children.length > 2 * plan->width)
        ht_layer_cut (&search.children, 2 * plan->width, budget);
      ht_drop_dominated (&search.children, budget);
      cut (&search);
      if (is_over (&search))
        break;
      descend (&search);
    }

  search.result.whole &= !budget->spent;
  ht_bound_free (search.bound);
  ht_layer_clear (&search.parents);
  ht_layer_clear (&search.children);
  g_free (search.choices);
  g_ptr_array_unref (search.trail);
  return search.result;
}
