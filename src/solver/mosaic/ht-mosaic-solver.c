/* PROOFS rule out one length after another, and each costs several times the last. BEAMS of growing
 * width save the last and dearest proof, and give the answer when that is out of reach. They play
 * in one place, which is cheap and nearly always best, until that saves no more. */

#include "config.h"

#include "solver/mosaic/ht-mosaic-solver.h"

#include "solver/mosaic/ht-blob-search.h"
#include "solver/mosaic/ht-plan.h"

#define FIRST_WIDTH 4
#define WIDENING 4

/* How many times as much a beam costs with joins. */
#define JOIN_COST 32

/* A proof is expected to outgrow the last as that did the one before, within these factors. */
#define MIN_GROWTH 2.0
#define MAX_GROWTH 12.0

/* With proofs of no more work than this ahead, only the cheapest beams pay. */
#define QUICK_PROOF 2e8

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
  guint n_fruitless; /* beams in a row that saved no move */
  gboolean beams_join;

  gboolean can_prove;
  guint64 proof_work;
  double growth;
  HtNeeds *needs; /* made for the first proof */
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
solve_roughly (const HtRegionGraph *graph, guint64 *work)
{
  const HtSolverLimits none = { 0 };
  HtBudget budget = ht_budget_start (&none);
  const HtBlobQuery query = { graph, NULL,       &budget, G_MAXSIZE, graph->n_regions - 1,
                              TRUE,  FIRST_WIDTH };
  GArray *plan;

  if (graph->n_regions == 1)
    return ht_solution_new_with_cells (NULL, 0, 0);
  plan = search (&query).plan;
  *work = budget.work;
  return play_plan (plan, graph);
}

static HtBlobAnswer
run (Solver *self, guint limit, guint width, guint64 *work)
{
  HtBlobQuery query = self->query;
  const guint64 before = query.budget->work;
  HtBlobAnswer answer;

  query.limit = limit;
  query.width = width;
  query.one_place |= width > 0 && !self->beams_join;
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

  self->width = answer.failed ? 0 : width;
  self->n_fruitless = self->best->moves->len < length ? 0 : self->n_fruitless + 1;
  if (answer.whole && (self->beams_join || self->query.one_place))
    self->best->lower_bound = self->best->moves->len;
  if (!self->beams_join && !self->query.one_place
      && (answer.whole || self->n_fruitless == MAX_FRUITLESS))
    {
      self->beams_join = TRUE;
      self->n_fruitless = 0;
      self->width = MAX (width / JOIN_COST, 1);
    }
}

static void
run_proof (Solver *self)
{
  const double last_work = (double) self->proof_work;

  if (self->needs == NULL)
    self->query.needs = self->needs = ht_needs_new (self->query.graph, self->best->moves->len - 2,
                                                    self->query.budget, self->query.memory / 2);
  self->can_prove = run (self, self->best->lower_bound, 0, &self->proof_work).whole;
  self->growth = CLAMP ((double) self->proof_work / last_work, MIN_GROWTH, MAX_GROWTH);
  if (self->can_prove && !ht_solution_is_proven (self->best))
    self->best->lower_bound++;
}

/* The work of all the proofs that are left. */
static double
forecast (const Solver *self)
{
  double work = (double) self->proof_work;

  for (guint length = self->best->lower_bound; length < self->best->moves->len; length++)
    work *= self->growth;
  return work;
}

/* Whether a beam goes before a proof, when the limits allow both. */
static gboolean
beam_pays (const Solver *self, double rest)
{
  if (forecast (self) > MIN (rest, QUICK_PROOF))
    return self->beam_work < self->proof_work;
  return !self->beams_join && self->beam_work << self->n_fruitless < self->proof_work;
}

/* Runs a beam or a proof. Returns FALSE if the limits allow none that is worth it. */
static gboolean
advance (Solver *self)
{
  const HtBudget *budget = self->query.budget;
  const guint64 patience = budget->limits->work_without_proof;
  double rest = ht_budget_estimate_rest (budget);
  const gboolean hurried = patience > 0 && !(self->can_prove && forecast (self) <= rest);
  double width;
  gboolean beam;
  gboolean proof;

  if (hurried)
    rest = MIN (rest, (double) patience - (double) budget->work);
  width = self->width * MIN (WIDENING, SAFE_SHARE * rest / (double) self->beam_work);
  beam = width > 1.25 * self->width && !(hurried && self->n_fruitless >= MAX_FRUITLESS);

  /* What no beam can use goes to a proof, which may well cost less than expected. */
  proof =
      self->can_prove && (!(beam || hurried) || self->growth * (double) self->proof_work <= rest);

  if (beam && (!proof || beam_pays (self, rest)))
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
  HtSolution *best = solve_roughly (graph, &budget.work);
  Solver solver = { { graph, NULL, &budget, memory / 8 * 7, .one_place = one_place },
                    best,
                    FIRST_WIDTH,
                    .beam_work = budget.work / WIDENING + 1,
                    .can_prove = TRUE,
                    .proof_work =
                        ht_needs_get_work (graph) * best->moves->len / (guint) MAX_GROWTH + 1,
                    .growth = MAX_GROWTH };

  for (gboolean more = TRUE; more && !ht_solution_is_proven (best);)
    more = ht_budget_spend (&budget, 1) && advance (&solver);
  g_clear_pointer (&solver.needs, ht_needs_free);
  best->work = budget.work;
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
