#include "config.h"

#include "solver/flood/ht-search.h"

#include "solver/ht-lanes.h"

/* The slack is measured on about this many states. */
#define SAMPLE_SIZE 1024

/* A forecast assumes that each move costs at least this much slack. */
#define MIN_SLACK_LOSS 0.1

static HtStepFunc
choose_step (void)
{
#ifdef HAVE_AVX2
  if (ht_lanes_have_avx2 ())
    return ht_step_avx2;
#endif
  return ht_step_portable;
}

HtSearch *
ht_search_new (const HtGraph *graph, const guint64 *root, guint limit, HtWorkerPool *pool)
{
  HtSearch *self = g_new (HtSearch, 1);
  HtState *state;

  *self = (HtSearch){
    .graph = graph,
    .pool = pool,
    .step = choose_step (),
    .limit = limit,
    .layer = { graph->n_words, .length = limit > 0 },
    .trail = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref),
    .whole = TRUE,
  };
  ht_layer_reserve (&self->layer, 1);
  state = ht_layer_get (&self->layer, 0);
  *state = (HtState){ .choices = ((guint64) 1 << graph->n_colors) - 1, .bound = 1 };
  memcpy (state->set, root, graph->n_words * sizeof *root);
  return self;
}

static gpointer
share_links (gconstpointer links, gpointer data)
{
  return g_bytes_ref ((GBytes *) links);
}

/* What the budget has cut short may be in any state. */
static void
end_if_spent (HtSearch *self)
{
  if (!ht_worker_pool_get_budget (self->pool)->spent)
    return;
  self->whole = FALSE;
  ht_layer_clear (&self->layer);
}

HtSearch *
ht_search_branch (const HtSearch *self, guint width)
{
  HtSearch *branch = g_memdup2 (self, sizeof *self);

  branch->layer = (HtLayer){ self->layer.n_words };
  branch->trail = g_ptr_array_copy (self->trail, share_links, NULL);
  branch->whole &= self->layer.length <= width;
  branch->path = NULL;
  ht_layer_select_best (&branch->layer, &self->layer, width,
                        ht_worker_pool_get_budget (self->pool));
  end_if_spent (branch);
  return branch;
}

void
ht_search_free (HtSearch *self)
{
  ht_layer_clear (&self->layer);
  g_ptr_array_unref (self->trail);
  g_clear_pointer (&self->path, g_byte_array_unref);
  g_free (self);
}

static void
extend_trail (HtSearch *self)
{
  HtLink *links = g_new (HtLink, self->layer.length);

  for (guint i = 0; i < self->layer.length; i++)
    links[i] = ht_layer_get (&self->layer, i)->link;
  g_ptr_array_add (self->trail, g_bytes_new_take (links, self->layer.length * sizeof *links));
}

static void
trace_path (HtSearch *self, HtLink link)
{
  self->path = g_byte_array_set_size (g_byte_array_new (), self->trail->len);
  for (guint depth = self->trail->len; depth-- > 0;)
    {
      const HtLink *links = g_bytes_get_data (self->trail->pdata[depth], NULL);

      self->path->data[depth] = link.move;
      link = links[link.parent];
    }
}

static guint
get_least_bound (const HtSearch *self)
{
  guint bound = self->limit + 1;

  for (guint i = 0; i < self->layer.length; i++)
    bound = MIN (bound, self->trail->len + ht_layer_get (&self->layer, i)->bound);
  return bound;
}

static gsize
get_trail_size (const HtSearch *self)
{
  gsize size = 0;

  for (guint depth = 0; depth < self->trail->len; depth++)
    size += g_bytes_get_size (self->trail->pdata[depth]);
  return size;
}

static void
take_step (HtSearch *self, guint width, gsize memory, gboolean unrated)
{
  const HtBudget *budget = ht_worker_pool_get_budget (self->pool);
  guint64 work_before = budget->work;
  HtStepPlan plan;

  g_assert (!ht_search_is_over (self));

  extend_trail (self);
  plan = (HtStepPlan){
    .allowed = self->limit - self->trail->len,
    .width = width,
    .memory = memory - MIN (memory, get_trail_size (self)),
    .rough = !self->whole,
    .unrated = unrated,
  };
  self->whole &= self->step (self->graph, &self->layer, &plan, self->pool);
  self->step_work = budget->work - work_before;
  end_if_spent (self);

  if (self->trail->len == 1)
    self->root_bound = get_least_bound (self);
  if (self->layer.length == 1 && ht_layer_get (&self->layer, 0)->bound == 0)
    {
      trace_path (self, ht_layer_get (&self->layer, 0)->link);
      ht_layer_clear (&self->layer);
    }
}

void
ht_search_advance (HtSearch *self, guint width, gsize memory)
{
  take_step (self, width, memory, FALSE);
}

void
ht_search_skim (HtSearch *self)
{
  take_step (self, HT_LAYER_MAX_STATES, G_MAXSIZE, TRUE);
}

void
ht_search_lower_limit (HtSearch *self, guint limit)
{
  g_autofree guint8 *kept = NULL;

  if (limit >= self->limit)
    return;
  self->limit = limit;
  kept = g_new (guint8, self->layer.length);
  for (guint i = 0; i < self->layer.length; i++)
    kept[i] = self->trail->len + ht_layer_get (&self->layer, i)->bound <= limit;
  ht_layer_select (&self->layer, &self->layer, kept, ht_worker_pool_get_budget (self->pool));
  end_if_spent (self);
}

guint
ht_search_get_bound (const HtSearch *self)
{
  g_assert (self->whole);

  return self->path != NULL ? self->path->len : get_least_bound (self);
}

gsize
ht_search_get_size (const HtSearch *self)
{
  return get_trail_size (self) + self->layer.length * ht_state_get_size (self->layer.n_words);
}

/* How many moves more than their bounds the states may take, on average. */
static double
measure_slack (const HtSearch *self)
{
  guint sum = 0;
  guint n = 0;

  for (guint i = 0; i < self->layer.length; i += 1 + self->layer.length / SAMPLE_SIZE, n++)
    sum += self->limit - self->trail->len - ht_layer_get (&self->layer, i)->bound;
  return n > 0 ? (double) sum / n : 0;
}

/* Layers grow while their states have slack, and less as that runs out, which it does at a steady
 * pace. Then they vanish within a few moves. Work grows about half again as fast as a layer. */
double
ht_search_forecast (const HtSearch *self)
{
  guint depth = self->trail->len;
  double slack = measure_slack (self);
  double work = (double) self->step_work;
  double total = 0;
  double growth;
  double loss;
  guint n_steps;

  if (depth == 0)
    return 0;

  growth = (double) (self->layer.length * sizeof (HtLink))
           / (double) g_bytes_get_size (self->trail->pdata[depth - 1]);
  loss = MAX (((double) self->limit - self->root_bound - slack) / depth, MIN_SLACK_LOSS);
  n_steps = MIN ((guint) (slack / loss) + 1, self->limit - depth);
  for (guint left = n_steps; left > 0; left--)
    {
      work *= 1 + 1.5 * MAX (growth - 1, 0) * left / n_steps;
      total += work;
    }
  return total + work;
}
