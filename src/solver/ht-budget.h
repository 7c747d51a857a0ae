/* Counts the solver's work, and says when a limit has been reached. */

#pragma once

#include <glib.h>

/* Zero in a field means no limit of that kind. */
typedef struct
{
  /* A count of steps that is the same on every machine, and so gives the same answer everywhere.
   * Use it wherever the answer is stored or shared. */
  guint64 work;
  GTimeSpan time;
  gsize memory; /* in bytes */

  /* Polled from the solving thread. */
  gboolean (*is_cancelled) (gpointer data);
  gpointer data;
} HtSolverLimits;

typedef struct
{
  const HtSolverLimits *limits;
  gint64 deadline;
  guint64
      work; /* in vector operations on one region, or their equal. Never depends on the machine */
  guint64 next_poll;
  gboolean spent;
} HtBudget;

HtBudget ht_budget_start (const HtSolverLimits *limits);
void ht_budget_poll (HtBudget *self);

/* Adds @work. Returns FALSE, from then on, once the solver must stop. */
static inline gboolean
ht_budget_spend (HtBudget *self, guint64 work)
{
  self->work += work;
  if (self->work >= self->next_poll)
    ht_budget_poll (self);
  return !self->spent;
}
