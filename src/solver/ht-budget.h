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

  /* Unless it expects a proof within the other limits, ht_solve() does no more work than this, and
   * stops once wider searches save no more moves. */
  guint64 work_without_proof;

  /* Polled from the solving thread. */
  gboolean (*is_cancelled) (gpointer data);
  guint (*count_threads) (gpointer data); /* how many it may keep busy now; one if NULL */
  gpointer data;
} HtSolverLimits;

typedef struct
{
  const HtSolverLimits *limits;
  gint64 start;
  guint64 work; /* in vector operations on one region, or their equal; the same on any machine */
  guint64 next_poll;
  gboolean spent;
} HtBudget;

HtBudget ht_budget_start (const HtSolverLimits *limits);
void ht_budget_poll (HtBudget *self);

/* How much more work the limits allow: going by the speed so far, if one is on time. */
double ht_budget_estimate_rest (const HtBudget *self);

/* Limits for a part of the job: at most @work, and no more than is left. */
HtSolverLimits ht_budget_share (const HtBudget *self, guint64 work);

/* Adds @work. Returns FALSE, from then on, once the solver must stop. */
static inline gboolean
ht_budget_spend (HtBudget *self, guint64 work)
{
  self->work += work;
  if (self->work >= self->next_poll)
    ht_budget_poll (self);
  return !self->spent;
}
