/* PROOFS rule out one length after another, and each costs several times the last. BEAMS of growing
 * width play in one place, which is nearly always best. They save the last and dearest proof, and
 * give the answer when that is out of reach. */

#include "config.h"

#include "solver/mosaic/ht-mosaic-solver.h"

#include "solver/mosaic/ht-blob-search.h"
#include "solver/mosaic/ht-plan.h"

#define FIRST_WIDTH 4
#define WIDENING 4

/* A proof is expected to cost this many times the last. */
#define PROOF_GROWTH 8

/* A beam that the budget cuts short is lost, so it is planned for this share of what is left. */
#define SAFE_SHARE 0.7

/* After so many beams in a row have saved nothing, a wider one hardly ever does. */
#define MAX_FRUITLESS 3

typedef struct
{
  HtBlobQuery query;
  HtSolution *best;

  guint width; /* of the last beam; 0 once no other can help */
  guint64 beam_work;
  guint n_fruitless;

  gboolean can_prove;
  guint64 proof_work;
} Solver;

static HtBlobAnswer
search (const HtBlobQuery *query)
{
#ifdef HAVE_AVX2
  if (ht_lanes_have_avx2 ())
    return ht_blob_search_avx2 (query);
#endif
  return ht_blob_search_portable (query);
}

/* Frees @plan. */
static HtSolution *
play_plan (GArray *plan, const HtRegionGraph *graph)
{
  g_autoptr (GArray) moves = ht_plan_play (plan, graph);

  g_array_unref (plan);
  return ht_solution_new_with_cells ((const HtMove *) moves->data, moves->len, graph->n_colors - 1);
}

/* It is quick, and no limit stops it. */
static HtSolution *
solve_roughly (const HtRegionGraph *graph)
{
  const HtSolverLimits none = { 0 };
  HtBudget budget = ht_budget_start (&none);
  const HtBlobQuery query = { graph, NULL,       &budget, G_MAXSIZE, graph->n_regions - 1,
                              TRUE,  FIRST_WIDTH };

  if (graph->n_regions == 1)
    return ht_solution_new_with_cells (NULL, 0, 0);
  return play_plan (search (&query).plan, graph);
}

static HtBlobAnswer
run (Solver *self, guint limit, guint width, guint64 *work)
{
  HtBlobQuery query = self->query;
  const guint64 before = query.budget->work;
  HtBlobAnswer answer;

  query.limit = limit;
  query.width = width;
  query.one_place |= width > 0;
  answer = search (&query);
  *work = query.budget->work - before + 1;
  if (answer.plan != NULL)
    {
      g_autoptr (HtSolution) found = play_plan (g_steal_pointer (&answer.plan), query.graph);

      ht_solution_merge (self->best, found);
    }
  return answer;
}

static void
run_beam (Solver *self, guint width)
{
  const guint length = self->best->moves->len;
  const HtBlobAnswer answer = run (self, length - 1, width, &self->beam_work);

  self->width = answer.whole || answer.failed ? 0 : width;
  self->n_fruitless = self->best->moves->len < length ? 0 : self->n_fruitless + 1;
}

static void
run_proof (Solver *self)
{
  self->can_prove = run (self, self->best->lower_bound, 0, &self->proof_work).whole;
  if (self->can_prove && !ht_solution_is_proven (self->best))
    self->best->lower_bound++;
}

static gboolean
proof_is_in_reach (const Solver *self)
{
  double work = (double) self->proof_work;

  for (guint length = self->best->lower_bound; length < self->best->moves->len; length++)
    work *= PROOF_GROWTH;
  return self->can_prove && work <= ht_budget_estimate_rest (self->query.budget);
}

/* Runs a beam or a proof. Returns FALSE if the limits allow none that is worth it. */
static gboolean
advance (Solver *self)
{
  const HtBudget *budget = self->query.budget;
  const guint64 patience = budget->limits->work_without_proof;
  const gboolean hurried = patience > 0 && !proof_is_in_reach (self);
  double rest = ht_budget_estimate_rest (budget);
  double width;
  gboolean beam;
  gboolean proof;

  if (hurried)
    rest = MIN (rest, (double) patience - (double) budget->work);
  width = self->width * MIN (WIDENING, SAFE_SHARE * rest / (double) self->beam_work);
  beam = width > 1.25 * self->width && !(hurried && self->n_fruitless >= MAX_FRUITLESS);
  proof =
      self->can_prove && (!(beam || hurried) || PROOF_GROWTH * (double) self->proof_work <= rest);

  if (beam && (!proof || self->beam_work < self->proof_work))
    run_beam (self, (guint) width);
  else if (proof)
    run_proof (self);
  return beam || proof;
}

static HtSolution *
solve (const HtBoard *position, const HtSolverLimits *limits, gboolean one_place)
{
  HtBudget budget = ht_budget_start (limits);
  const gsize memory = limits->memory > 0 ? limits->memory : G_MAXSIZE;
  g_autofree HtRegionGraph *graph = ht_region_graph_new (position);
  HtSolution *best = solve_roughly (graph);
  g_autoptr (HtNeeds) needs = NULL;
  Solver solver;

  if (ht_solution_is_proven (best))
    return best;
  needs = ht_needs_new (graph, best->moves->len - 2, &budget, memory / 2);
  solver = (Solver){ { graph, needs, &budget, memory / 8 * 7, .one_place = one_place },
                     best,
                     FIRST_WIDTH,
                     .beam_work = 1,
                     .can_prove = TRUE };
  while (!ht_solution_is_proven (best) && ht_budget_spend (&budget, 1) && advance (&solver))
    ;
  return best;
}

HtSolution *
ht_mosaic_solve (const HtBoard *position, const HtSolverLimits *limits)
{
  return solve (position, limits, FALSE);
}

guint
ht_mosaic_solve_in_one_place (const HtBoard *position)
{
  g_autoptr (HtSolution) solution = solve (position, &(HtSolverLimits){ 0 }, TRUE);

  return solution->moves->len;
}
