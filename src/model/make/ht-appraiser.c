#include "model/make/ht-appraiser.h"

#include "model/colors/ht-board-types.h"
#include "model/core/ht-object.h"
#include "model/par/ht-solve-task.h"
#include "rules/ht-random.h"
#include "solver/make/ht-harden.h"

#define PROGRESS_INTERVAL_MS 100

/* On a larger board, a glance may end before the solver has its first good answer. */
#define MAX_GLANCE_CELLS 2500

typedef struct
{
  HtBoard *board;
  HtEffort effort;
  HtAppraisal appraisal;
} Appraising;

typedef struct
{
  HtBoard *board;
  HtSymmetry symmetry;
  guint64 seed;
  int progress; /* atomic */
  HtBoard *harder;
} Hardening;

struct _HtAppraiser
{
  GObject parent_instance;

  HtBoard *board;

  GCancellable *appraising;
  gboolean appraised;
  gboolean finished; /* more work would not improve the appraisal */
  HtAppraisal appraisal;

  GCancellable *hardening;
  Hardening *job; /* borrowed from its task, while that runs */
  guint ticker;
  double progress;
};

G_DEFINE_FINAL_TYPE (HtAppraiser, ht_appraiser, G_TYPE_OBJECT)

enum
{
  PROP_APPRAISED = 1,
  PROP_HARDENING,
  PROP_PROGRESS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint hardened_signal;

static void update_appraising (HtAppraiser *self);

static void
free_appraising (gpointer data)
{
  Appraising *job = data;

  ht_board_free (job->board);
  g_free (job);
}

static void
appraise (gpointer data, HtSolverLimits *limits)
{
  Appraising *job = data;

  ht_effort_limit (job->effort, limits);
  job->appraisal = ht_appraise (job->board, limits);
}

static void
on_appraised (gpointer owner, gpointer data)
{
  HtAppraiser *self = owner;
  const Appraising *job = data;
  const HtAppraisal *found = &job->appraisal;
  const gboolean is_news = !self->appraised
                           || (found->par <= self->appraisal.par
                               && memcmp (found, &self->appraisal, sizeof *found) != 0);

  self->appraised = TRUE;
  self->finished = job->effort == HT_EFFORT_THOROUGH || (found->proven && found->luckiest);
  update_appraising (self);
  if (is_news)
    {
      self->appraisal = *found;
      g_object_notify_by_pspec (owner, props[PROP_APPRAISED]);
    }
}

static HtEffort
choose_effort (const HtAppraiser *self)
{
  if (self->appraised)
    return HT_EFFORT_THOROUGH;
  return ht_board_get_size (self->board) > MAX_GLANCE_CELLS ? HT_EFFORT_QUICK : HT_EFFORT_GLANCE;
}

/* The thorough search makes way for a hardening, so that the window keeps its core. */
static void
update_appraising (HtAppraiser *self)
{
  if (self->board == NULL || self->finished || (self->appraised && self->job != NULL))
    {
      ht_cancel (&self->appraising);
    }
  else if (self->appraising == NULL)
    {
      const Appraising job = { ht_board_copy (self->board), choose_effort (self) };

      ht_task_run (&self->appraising, appraise, g_memdup2 (&job, sizeof job), free_appraising,
                   on_appraised, self);
    }
}

static void
set_progress (HtAppraiser *self, double progress)
{
  if (self->progress == progress)
    return;
  self->progress = progress;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PROGRESS]);
}

static gboolean
on_tick (gpointer data)
{
  HtAppraiser *self = data;

  set_progress (self, (double) g_atomic_int_get (&self->job->progress) / HT_HARDEN_DONE);
  return G_SOURCE_CONTINUE;
}

static void
free_hardening (gpointer data)
{
  Hardening *job = data;

  ht_board_free (job->board);
  g_clear_pointer (&job->harder, ht_board_free);
  g_free (job);
}

static void
harden (gpointer data, HtSolverLimits *limits)
{
  Hardening *job = data;

  ht_effort_limit (HT_EFFORT_QUICK, limits);
  limits->work = HT_HARDEN_WORK;
  job->harder = ht_harden (job->board, job->symmetry, job->seed, limits, &job->progress);
}

static void
on_hardened (gpointer owner, gpointer data)
{
  g_autoptr (HtAppraiser) self = g_object_ref (owner);
  const Hardening *job = data;

  ht_appraiser_stop (self);
  g_signal_emit (self, hardened_signal, 0, job->harder);
}

void
ht_appraiser_harden (HtAppraiser *self, HtSymmetry symmetry)
{
  g_return_if_fail (HT_IS_APPRAISER (self));

  if (self->board == NULL || self->job != NULL)
    return;
  self->job = g_new (Hardening, 1);
  *self->job = (Hardening){ ht_board_copy (self->board), symmetry, ht_random_fresh_seed () };
  ht_task_run (&self->hardening, harden, self->job, free_hardening, on_hardened, self);
  self->ticker = g_timeout_add (PROGRESS_INTERVAL_MS, on_tick, self);
  update_appraising (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HARDENING]);
}

gboolean
ht_appraiser_is_hardening (HtAppraiser *self)
{
  g_return_val_if_fail (HT_IS_APPRAISER (self), FALSE);

  return self->job != NULL;
}

void
ht_appraiser_stop (HtAppraiser *self)
{
  g_return_if_fail (HT_IS_APPRAISER (self));

  if (self->job == NULL)
    return;
  self->job = NULL;
  ht_cancel (&self->hardening);
  g_clear_handle_id (&self->ticker, g_source_remove);
  update_appraising (self);
  set_progress (self, 0);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HARDENING]);
}

void
ht_appraiser_set_board (HtAppraiser *self, const HtBoard *board)
{
  g_return_if_fail (HT_IS_APPRAISER (self));
  g_return_if_fail (board == NULL || !ht_board_is_uniform (board));

  g_object_freeze_notify (G_OBJECT (self));
  g_clear_pointer (&self->board, ht_board_free);
  self->board = board != NULL ? ht_board_copy (board) : NULL;
  self->finished = FALSE;
  ht_cancel (&self->appraising);
  ht_update_boolean (self, props[PROP_APPRAISED], &self->appraised, FALSE);
  ht_appraiser_stop (self);
  update_appraising (self);
  g_object_thaw_notify (G_OBJECT (self));
}

gboolean
ht_appraiser_get_appraisal (HtAppraiser *self, HtAppraisal *out)
{
  g_return_val_if_fail (HT_IS_APPRAISER (self) && out != NULL, FALSE);

  if (self->appraised)
    *out = self->appraisal;
  return self->appraised;
}

static void
ht_appraiser_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HtAppraiser *self = HT_APPRAISER (object);

  switch (id)
    {
    case PROP_APPRAISED:
      g_value_set_boolean (value, self->appraised);
      break;
    case PROP_HARDENING:
      g_value_set_boolean (value, self->job != NULL);
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, self->progress);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ht_appraiser_finalize (GObject *object)
{
  HtAppraiser *self = HT_APPRAISER (object);

  ht_cancel (&self->appraising);
  ht_cancel (&self->hardening);
  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_pointer (&self->board, ht_board_free);
  G_OBJECT_CLASS (ht_appraiser_parent_class)->finalize (object);
}

static void
ht_appraiser_class_init (HtAppraiserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ht_appraiser_get_property;
  object_class->finalize = ht_appraiser_finalize;

  props[PROP_APPRAISED] = g_param_spec_boolean ("appraised", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_HARDENING] = g_param_spec_boolean ("hardening", NULL, NULL, FALSE, HT_PARAM_READ);
  props[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, HT_PARAM_READ);
  g_object_class_install_properties (object_class, N_PROPS, props);

  hardened_signal = g_signal_new ("hardened", HT_TYPE_APPRAISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, HT_TYPE_BOARD | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
ht_appraiser_init (HtAppraiser *self)
{
}

HtAppraiser *
ht_appraiser_new (void)
{
  return g_object_new (HT_TYPE_APPRAISER, NULL);
}
