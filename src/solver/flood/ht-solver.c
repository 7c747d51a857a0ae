/* Starts from a greedy solution, and searches for one move fewer with ever wider runs, until a run
 * is whole. */

#include "config.h"

#include "solver/flood/ht-solver.h"

#include "solver/flood/ht-layer.h"
#include "solver/flood/ht-search.h"
#include "solver/flood/ht-walk.h"

#define FIRST_LANES 256
#define MIN_CAPACITY 512
#define WIDENING 8

/* From this width on, a search that may be stopped also works on its lower bound. */
#define PROBE_WIDTH 4096

typedef struct
{
  const HtGraph *graph;
  const guint64 *root;
  HtSearchFunc search;
  HtBudget budget;
  HtSolution *best;
} Solver;

static HtSearchFunc
choose_search (void)
{
#ifdef HAVE_AVX2
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2")
      && g_getenv ("HUETIDE_SOLVER_PORTABLE") == NULL)
    return ht_search_avx2;
#endif
  return ht_search_portable;
}

/* How many states a run may hold. */
static guint
get_capacity (const Solver *self)
{
  gsize memory = self->budget.limits->memory;
  gsize set = self->graph->n_words * sizeof (guint64);
  /* A child is there twice while dominance looks at it, and has half a parent, half an entry in the
   * index, and half a link in each layer. The rest is room to grow and to sort. */
  gsize state =
      15 * set / 4 + 32 + sizeof (HtLink) * (self->best->moves->len - self->graph->n_finishes) / 2;
  gsize fixed = 5 * 256 * set;

  if (memory == 0)
    return HT_LAYER_MAX_STATES;
  return CLAMP ((memory - MIN (memory, fixed)) / state, MIN_CAPACITY, HT_LAYER_MAX_STATES);
}

/* Looks for a solution of at most @length moves. Returns whether the run was whole. */
static gboolean
run (Solver *self, guint length, guint width, gboolean stop_at_cut)
{
  guint n_finishes = self->graph->n_finishes;
  const HtSearchPlan plan = { length - n_finishes, width, get_capacity (self), stop_at_cut };
  HtSearchResult result = self->search (self->graph, self->root, &plan, &self->budget);
  g_autoptr (GByteArray) path = result.path;
  g_autoptr (HtWalk) walk = NULL;

  self->best->lower_bound = MAX (self->best->lower_bound, result.root_bound + n_finishes);
  if (path == NULL)
    {
      if (result.whole)
        self->best->lower_bound = length + 1;
      return result.whole;
    }

  walk = ht_walk_new (self->graph);
  for (guint i = 0; i < path->len; i++)
    ht_walk_play (walk, path->data[i]);
  ht_solution_merge (self->best, &(HtSolution){ walk->moves, result.whole ? walk->moves->len : 0 });
  return result.whole;
}

static gboolean
is_done (Solver *self)
{
  return ht_solution_is_proven (self->best) || !ht_budget_spend (&self->budget, 1);
}

static void
improve (Solver *self)
{
  const HtSolverLimits *limits = self->budget.limits;
  guint width = MAX (FIRST_LANES / self->graph->n_colors, 8);

  while (!is_done (self))
    {
      guint length = self->best->moves->len;
      guint max_width = get_capacity (self) / 2 - MIN_CAPACITY / 4;
      gboolean widest = width >= max_width;

      width = MIN (width, max_width);
      run (self, length - 1, width, FALSE);

      if (widest || (width >= PROBE_WIDTH && (limits->time > 0 || limits->work > 0)))
        while (!is_done (self) && self->best->lower_bound + 1 < self->best->moves->len
               && run (self, self->best->lower_bound, width, TRUE))
          continue;
      if (widest && self->best->moves->len == length)
        return;
      width *= WIDENING;
    }
}

HtSolution *
ht_solve (const HtBoard *position, const HtSolverLimits *limits)
{
  HtBudget budget = ht_budget_start (limits);
  g_autoptr (HtGraph) graph = ht_graph_new (position);
  g_autoptr (HtWalk) start = ht_walk_new (graph);
  g_autoptr (HtWalk) greedy = ht_walk_new (graph);
  Solver solver = { graph, start->touched, choose_search (), budget, NULL };
  guint farthest = graph->regions[graph->n_regions - 1].distance;

  ht_walk_finish_greedily (greedy);
  solver.best =
      ht_solution_new (greedy->moves->data, greedy->moves->len, MAX (graph->n_finishes, farthest));
  improve (&solver);
  return solver.best;
}
