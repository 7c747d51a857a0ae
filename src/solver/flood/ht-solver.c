/* Starts from a greedy solution, and looks for one with a move fewer.
 *
 * The TRUNK is a search that is never cut, and so ends in a proof. The shorter the best solution,
 * the less that costs, so BEAMS of growing width branch off it to look for one. While the proof is
 * in reach, the trunk gets most of the work; otherwise the beams do. */

#include "solver/flood/ht-solver.h"

#include "solver/flood/ht-search.h"
#include "solver/flood/ht-walk.h"

#define FIRST_LANES 256
#define WIDENING 4

/* While the proof is in reach, the trunk grows to this many times the width of the next beam. */
#define TRUNK_RATIO 12

/* A beam that the budget cuts short is lost, so it is planned for this share of what is left. */
#define SAFE_SHARE 0.8

/* After so many beams in a row have saved nothing, a wider one hardly ever does. */
#define MAX_FRUITLESS 2

/* From this width on, a search that cannot finish its proof also works on its lower bound. */
#define PROBE_WIDTH 2048

typedef struct
{
  const HtGraph *graph;
  const guint64 *root;
  HtBudget *budget;
  HtWorkerPool *pool;
  gsize memory;

  HtSolution *best;
  HtSearch *trunk;

  /* The last beam. */
  guint width;
  guint64 beam_work;
  guint n_fruitless; /* beams in a row that saved no move */
} Solver;

static gboolean
is_done (Solver *self)
{
  return ht_solution_is_proven (self->best) || !ht_budget_spend (self->budget, 1);
}

/* A search for a solution of at most @length moves. */
static HtSearch *
start_search (const Solver *self, guint length)
{
  return ht_search_new (self->graph, self->root, length - self->graph->n_finishes, self->pool);
}

static void
learn (Solver *self, const HtSearch *search)
{
  if (search->path != NULL)
    {
      g_autoptr (HtWalk) walk = ht_walk_new (self->graph);

      for (guint i = 0; i < search->path->len; i++)
        ht_walk_play (walk, search->path->data[i]);
      ht_solution_merge (self->best, &(HtSolution){ .moves = walk->moves });
    }
  if (search->whole)
    self->best->lower_bound =
        MAX (self->best->lower_bound, ht_search_get_bound (search) + self->graph->n_finishes);
}

static gboolean
proof_is_in_reach (const Solver *self)
{
  return self->trunk->whole
         && ht_search_forecast (self->trunk) <= ht_budget_estimate_rest (self->budget);
}

/* Advances the trunk until it has @near states, and on to @far while the proof is in reach. */
static void
grow_trunk (Solver *self, guint near, guint far)
{
  HtSearch *trunk = self->trunk;

  while (trunk->whole && !ht_search_is_over (trunk)
         && trunk->layer.length < (proof_is_in_reach (self) ? far : near))
    ht_search_advance (trunk, HT_LAYER_MAX_STATES, self->memory);
  learn (self, trunk);
}

/* Up to its @width, the first beam would only repeat the trunk. The greedy limit prunes little, so
 * of those layers only the first and the last need bounds. */
static void
plant_trunk (Solver *self, guint width)
{
  HtSearch *trunk = self->trunk = start_search (self, self->best->moves->len - 1);

  grow_trunk (self, 2, 2);
  while (!ht_search_is_over (trunk) && trunk->layer.length < width / 2)
    ht_search_skim (trunk);
  if (!ht_search_is_over (trunk))
    ht_search_advance (trunk, HT_LAYER_MAX_STATES, self->memory);
  grow_trunk (self, width, width);
}

static gsize
get_spare_memory (const Solver *self)
{
  return self->memory - MIN (self->memory, ht_search_get_size (self->trunk));
}

/* Rules out one length after another, for as long as that needs no more than @width states. */
static void
raise_lower_bound (Solver *self, guint width)
{
  for (gboolean whole = TRUE;
       whole && !is_done (self) && self->best->lower_bound + 1 < self->best->moves->len;)
    {
      g_autoptr (HtSearch) probe = start_search (self, self->best->lower_bound);

      while (probe->whole && !ht_search_is_over (probe))
        ht_search_advance (probe, width, get_spare_memory (self));
      learn (self, probe);
      whole = probe->whole;
    }
}

static void
run_beam (Solver *self, guint width)
{
  guint64 work_before = self->budget->work;
  guint length = self->best->moves->len;
  g_autoptr (HtSearch) beam = ht_search_branch (self->trunk, width);

  while (!ht_search_is_over (beam))
    ht_search_advance (beam, width, get_spare_memory (self));
  learn (self, beam);
  self->width = width;
  self->n_fruitless = self->best->moves->len < length ? 0 : self->n_fruitless + 1;
  self->beam_work = self->budget->work - work_before;
}

/* Holds the trunk to one move fewer than the best solution. */
static void
tighten_trunk (Solver *self)
{
  guint limit = self->best->moves->len - 1 - self->graph->n_finishes;

  if (limit == self->trunk->limit)
    return;
  if (self->trunk->whole)
    {
      ht_search_lower_limit (self->trunk, limit);
      return;
    }

  /* It ran out of memory, and may not under the new limit. */
  ht_search_free (self->trunk);
  self->trunk = start_search (self, self->best->moves->len - 1);
}

/* The widest beam that fits in memory: with twice as many children, and its trail. */
static guint
get_max_width (const Solver *self)
{
  guint n_words = self->graph->n_words;
  gsize size = ht_state_get_size (n_words) + 2 * ht_step_get_child_size (n_words)
               + self->trunk->limit * sizeof (HtLink);

  return MIN (get_spare_memory (self) / size, HT_LAYER_MAX_STATES / 4);
}

/* Returns 0 if the limits allow no beam that is worth a run. */
static guint
choose_width (const Solver *self)
{
  guint64 patience = self->budget->limits->work_without_proof;
  double width = WIDENING * self->width;

  if (!proof_is_in_reach (self))
    {
      double rest = ht_budget_estimate_rest (self->budget);
      double affordable;

      if (patience > 0 && self->n_fruitless >= MAX_FRUITLESS)
        return 0;
      if (patience > 0)
        rest = MIN (rest, (double) patience - (double) self->budget->work);
      affordable = SAFE_SHARE * rest * self->width / (double) self->beam_work;

      /* One last beam does better than two that share its work. */
      if (affordable < WIDENING * width)
        width = affordable;
    }
  width = MIN (width, get_max_width (self));
  return width > 1.25 * self->width ? (guint) width : 0;
}

static void
improve (Solver *self)
{
  guint width = MAX (FIRST_LANES / self->graph->n_colors, 8);

  plant_trunk (self, width);
  while (width > 0 && !is_done (self))
    {
      run_beam (self, width);
      if (is_done (self))
        break;
      tighten_trunk (self);
      grow_trunk (self, width, TRUNK_RATIO * WIDENING * width);
      if (width >= PROBE_WIDTH && !proof_is_in_reach (self))
        raise_lower_bound (self, width);
      width = choose_width (self);
    }

  if (!is_done (self))
    grow_trunk (self, 0, HT_LAYER_MAX_STATES);
  ht_search_free (self->trunk);
}

/* What is left for the searches, besides the graph and the scratch of one thread. */
static gsize
get_memory (const HtGraph *graph, const HtSolverLimits *limits)
{
  gsize fixed = 5 * 256 * ht_state_get_size (graph->n_words);

  return limits->memory == 0 ? G_MAXSIZE : limits->memory - MIN (limits->memory, fixed);
}

HtSolution *
ht_solve (const HtBoard *position, const HtSolverLimits *limits)
{
  HtBudget budget = ht_budget_start (limits);
  g_autoptr (HtWorkerPool) pool = ht_worker_pool_new (&budget);
  g_autoptr (HtGraph) graph = ht_graph_new (position);
  g_autoptr (HtWalk) start = ht_walk_new (graph);
  g_autoptr (HtWalk) greedy = ht_walk_new (graph);
  Solver solver = { graph, start->touched, &budget, pool, get_memory (graph, limits) };
  guint farthest = graph->regions[graph->n_regions - 1].distance;

  ht_walk_finish_greedily (greedy);
  solver.best =
      ht_solution_new (greedy->moves->data, greedy->moves->len, MAX (graph->n_finishes, farthest));
  if (!is_done (&solver))
    improve (&solver);
  solver.best->work = budget.work;
  return solver.best;
}
