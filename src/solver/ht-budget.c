#include "solver/ht-budget.h"

/* Well under a millisecond. */
#define POLL_INTERVAL 50000

HtBudget
ht_budget_start (const HtSolverLimits *limits)
{
  return (HtBudget){ .limits = limits,
                     .deadline = limits->time > 0 ? g_get_monotonic_time () + limits->time : 0 };
}

void
ht_budget_poll (HtBudget *self)
{
  const HtSolverLimits *limits = self->limits;

  self->next_poll = self->work + POLL_INTERVAL;
  if (limits->work > 0)
    self->next_poll = MIN (self->next_poll, limits->work + 1);
  if ((limits->work > 0 && self->work > limits->work)
      || (self->deadline > 0 && g_get_monotonic_time () > self->deadline)
      || (limits->is_cancelled != NULL && limits->is_cancelled (limits->data)))
    self->spent = TRUE;
}
