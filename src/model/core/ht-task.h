/* Work in a thread, of which only the latest counts.
 *
 * A job is a struct with a copy of the question, and room for the answer. Its owner keeps a
 * GCancellable while it runs, and calls ht_cancel() when the answer is of no use or the owner goes.
 */

#pragma once

#include <gio/gio.h>

#include "solver/ht-budget.h"

/* Runs in the thread. The @limits stop a solver once the task is cancelled, and may be
 * tightened. Their data is the GCancellable. */
typedef void (*HtWorkFunc) (gpointer job, HtSolverLimits *limits);

/* Runs in the main thread, unless the task was cancelled. The job is freed afterwards. */
typedef void (*HtDoneFunc) (gpointer owner, gpointer job);

/* Cancels what is *@running, and takes its place until just before @done. Takes @job. */
void ht_task_run (GCancellable **running,
                  HtWorkFunc work,
                  gpointer job,
                  GDestroyNotify free_job,
                  HtDoneFunc done,
                  gpointer owner);

/* Cancels *@running, if there is one, and clears it. */
void ht_cancel (GCancellable **running);
