/* Shares numbered jobs among as many threads as the limits allow at the time.
 *
 * Invariant: if no job reads what another of its round writes, then neither the results nor the
 * work depend on the number of threads, and so neither does whether a limit on work is reached. */

#pragma once

#include "solver/ht-budget.h"

typedef struct _HtWorkerPool HtWorkerPool;

/* One of the threads. */
typedef struct _HtHand HtHand;

/* Should take well under a millisecond. Returns its work. */
typedef guint64 (*HtJobFunc) (gpointer data, guint job, HtHand *hand);

/* The caller owns the result. No thread starts before there are jobs for it. */
HtWorkerPool *ht_worker_pool_new (HtBudget *budget);
void ht_worker_pool_free (HtWorkerPool *self);

HtBudget *ht_worker_pool_get_budget (HtWorkerPool *self);

/* Does one round of jobs, in any order; the calling thread takes part. Returns FALSE if the budget
 * is spent, and then any of them may have been left out. */
gboolean ht_worker_pool_run (HtWorkerPool *self, guint n_jobs, HtJobFunc func, gpointer data);

/* Memory that is aligned for vectors and holds anything. It lasts until the job ends. */
gpointer ht_hand_get_scratch (HtHand *self, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtWorkerPool, ht_worker_pool_free)
