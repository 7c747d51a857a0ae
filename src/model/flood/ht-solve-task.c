#include "model/flood/ht-solve-task.h"

#include "model/core/ht-task.h"

/* With the window's, the game's own memory stays under 150 MiB. */
#define MEMORY_LIMIT ((gsize) 108 << 20)

/* Where no proof is in reach, each further move saved costs several times the work of the last. */
#define WORK_WITHOUT_PROOF 500000000

typedef struct
{
  HtBoard *position;
  HtEffort effort;
  HtSolution *solution; /* for choices */
} Request;

static const guint64 work_limits[] = {
  [HT_EFFORT_GLANCE] = 25000000,
  [HT_EFFORT_QUICK] = 80000000,
  [HT_EFFORT_THOROUGH] = 6000000000,
  [HT_EFFORT_PROOF] = 0,
};

static void
request_free (gpointer data)
{
  Request *request = data;

  ht_board_free (request->position);
  g_clear_pointer (&request->solution, ht_solution_free);
  g_free (request);
}

/* One core is left to the window. */
static guint
count_spare_cores (gpointer data)
{
  return MAX (g_get_num_processors (), 2) - 1;
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  gboolean background = request->effort == HT_EFFORT_THOROUGH;
  const HtSolverLimits limits = {
    .work = work_limits[request->effort],
    .memory = MEMORY_LIMIT,
    .work_without_proof = background ? WORK_WITHOUT_PROOF : 0,
    .is_cancelled = ht_task_is_cancelled,
    .count_threads = background ? count_spare_cores : NULL,
    .data = cancellable,
  };

  if (request->solution != NULL)
    g_task_return_pointer (task, ht_choices_solve (request->position, request->solution, &limits),
                           (GDestroyNotify) ht_choices_free);
  else
    g_task_return_pointer (task, ht_solve (request->position, &limits),
                           (GDestroyNotify) ht_solution_free);
}

/* Takes what @request holds. */
static void
run (Request request, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, solve_in_thread);
}

void
ht_solve_async (const HtBoard *position,
                HtEffort effort,
                GCancellable *cancellable,
                GAsyncReadyCallback callback,
                gpointer data)
{
  g_return_if_fail (position != NULL);

  run ((Request){ ht_board_copy (position), effort }, cancellable, callback, data);
}

void
ht_choices_solve_async (const HtBoard *position,
                        const HtSolution *solution,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer data)
{
  g_return_if_fail (position != NULL && solution != NULL);

  run ((Request){ ht_board_copy (position), HT_EFFORT_GLANCE, ht_solution_copy (solution) },
       cancellable, callback, data);
}

HtChoices *
ht_choices_solve_finish (GAsyncResult *result)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

HtSolution *
ht_solve_finish (GAsyncResult *result)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}
