#include "solver/flood/ht-step.h"

#include "solver/flood/ht-bound.h"
#include "solver/flood/ht-dominance.h"

/* Each job of a round has room for a full batch, so more would leave the caches. */
#define MAX_JOBS 128

typedef struct
{
  HtBatch batch;
  HtLayer children; /* a view of the room that it has in the step's layer */
  const HtState *solved;
} Job;

typedef struct
{
  const HtGraph *graph;
  const HtStepPlan *plan;
  HtWorkerPool *pool;
  HtBudget *budget;

  HtLayer *parents; /* those still to be expanded; the last go first, to give back their memory */
  HtLayer children;
  gboolean whole;
} Step;

typedef struct
{
  const HtGraph *graph;
  Job jobs[MAX_JOBS];
} Round;

static guint64
expand_batch (gpointer data, guint number, HtHand *hand)
{
  Round *round = data;
  Job *job = &round->jobs[number];
  HtLayer children = job->children;
  guint64 work = ht_bound_expand (round->graph, &job->batch, &children, hand);

  job->children = children;
  for (guint i = 0; i < children.length; i++)
    if (ht_layer_get (&children, i)->bound == 0)
      job->solved = ht_layer_get (&children, i);
  return work;
}

/* As many of the parents before @end as fit in the lanes. */
static HtBatch
make_batch (const Step *self, guint end)
{
  HtBatch batch = { self->parents, end, end, self->plan->allowed, self->plan->unrated };

  for (guint n_lanes = 0; batch.first > 0; batch.first--)
    {
      n_lanes += __builtin_popcountll (ht_layer_get (self->parents, batch.first - 1)->choices);
      if (n_lanes > HT_N_LANES)
        break;
    }
  return batch;
}

/* How many children fit beside the parents that are left. */
static guint
get_room (const Step *self)
{
  gsize size = ht_state_get_size (self->children.n_words);
  gsize memory = self->plan->memory - MIN (self->plan->memory, self->parents->length * size);

  return CLAMP (memory / ht_step_get_child_size (self->children.n_words), 4 * HT_N_LANES,
                HT_LAYER_MAX_STATES);
}

/* Closes the gap before the children of @job. */
static void
collect (Step *self, const Job *job)
{
  HtLayer *children = &self->children;
  gsize size = ht_state_get_size (children->n_words);

  memmove (ht_layer_get (children, children->length), job->children.states,
           job->children.length * size);
  children->length += job->children.length;
}

static void
expand_round (Step *self)
{
  HtLayer *children = &self->children;
  guint max_jobs = MIN (MAX_JOBS, (get_room (self) - children->length) / HT_N_LANES);
  guint n_jobs = 0;
  guint end = self->parents->length;
  Round round; /* too large to clear for each round */

  round.graph = self->graph;
  for (; n_jobs < max_jobs && end > 0; end = round.jobs[n_jobs++].batch.first)
    round.jobs[n_jobs] = (Job){ make_batch (self, end), { children->n_words } };
  ht_layer_reserve (children, children->length + n_jobs * HT_N_LANES);
  for (guint i = 0; i < n_jobs; i++)
    round.jobs[i].children.states =
        (guint8 *) ht_layer_get (children, children->length + i * HT_N_LANES);

  if (!ht_worker_pool_run (self->pool, n_jobs, expand_batch, &round))
    return;

  ht_layer_truncate (self->parents, end);
  for (const Job *job = round.jobs; job < round.jobs + n_jobs; job++)
    {
      if (job->solved != NULL)
        {
          memmove (children->states, job->solved, ht_state_get_size (children->n_words));
          children->length = 1;
          self->parents->length = 0;
          return;
        }
      collect (self, job);
    }
}

static void
cut (Step *self, guint width)
{
  if (self->children.length <= width || self->budget->spent)
    return;
  self->whole = FALSE;
  ht_layer_select_best (&self->children, &self->children, width, self->budget);
}

/* Dominance costs more than a cut, so it comes first only while it may save the proof. */
static gboolean
may_prove (const Step *self)
{
  return self->whole && !self->plan->rough;
}

static void
make_room (Step *self)
{
  guint room = get_room (self);

  if (self->children.length + HT_N_LANES <= room)
    return;
  if (may_prove (self))
    ht_drop_dominated (self->graph, &self->children, self->pool);
  if (self->children.length + HT_N_LANES > room - room / 8)
    cut (self, room / 2);
}

gboolean
HT_ISA (ht_step) (const HtGraph *graph, HtLayer *layer, const HtStepPlan *plan, HtWorkerPool *pool)
{
  Step step = {
    graph, plan, pool, ht_worker_pool_get_budget (pool), layer, { layer->n_words }, TRUE
  };

  /* All at once, since growing may copy it. What stays unused takes no real memory. */
  ht_layer_reserve (&step.children,
                    MIN ((gsize) layer->length * graph->n_colors + HT_N_LANES, get_room (&step)));
  while (layer->length > 0 && !step.budget->spent)
    {
      make_room (&step);
      if (!step.budget->spent)
        expand_round (&step);
    }
  ht_layer_clear (layer);

  if (!may_prove (&step))
    cut (&step, 2 * plan->width);
  ht_drop_dominated (graph, &step.children, pool);
  cut (&step, plan->width);
  *layer = step.children;
  return step.whole;
}
