#include "solver/ht-budget.h"

/* Well under a millisecond. */
#define POLL_INTERVAL 50000

HtBudget
ht_budget_start (const HtSolverLimits *limits)
{
  return (HtBudget){ .limits = limits, .start = g_get_monotonic_time () };
}

void
ht_budget_poll (HtBudget *self)
{
  const HtSolverLimits *limits = self->limits;

  self->next_poll = self->work + POLL_INTERVAL;
  if (limits->work > 0)
    self->next_poll = MIN (self->next_poll, limits->work + 1);
  if ((limits->work > 0 && self->work > limits->work)
      || (limits->time > 0 && g_get_monotonic_time () - self->start > limits->time)
      || (limits->is_cancelled != NULL && limits->is_cancelled (limits->data)))
    self->spent = TRUE;
}

double
ht_budget_estimate_rest (const HtBudget *self)
{
  const HtSolverLimits *limits = self->limits;
  double total = limits->work > 0 ? (double) limits->work : G_MAXDOUBLE;

  if (limits->time > 0)
    {
      GTimeSpan used = MAX (g_get_monotonic_time () - self->start, 1);

      total = MIN (total, (double) self->work * (double) limits->time / (double) used);
    }
  return total - (double) self->work;
}

HtSolverLimits
ht_budget_share (const HtBudget *self, guint64 work)
{
  HtSolverLimits share = *self->limits;

  if (share.work > 0)
    work = MIN (work, share.work - MIN (share.work, self->work));
  share.work = CLAMP (work, 1, G_MAXINT64);
  if (share.time > 0)
    {
      const GTimeSpan used = g_get_monotonic_time () - self->start;

      share.time = MAX (share.time - used, 1);
    }
  return share;
}
