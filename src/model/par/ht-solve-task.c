#include "model/par/ht-solve-task.h"

#include "solver/par/ht-par-solver.h"

/* With the window's, the game's own memory stays under 150 MiB. */
#define MEMORY_LIMIT ((gsize) 108 << 20)

/* Where no proof is in reach, each further move saved costs several times the work of the last. */
#define WORK_WITHOUT_PROOF 500000000

static const guint64 work_limits[] = {
  [HT_EFFORT_GLANCE] = 25000000,
  [HT_EFFORT_QUICK] = 80000000,
  [HT_EFFORT_THOROUGH] = 6000000000,
  [HT_EFFORT_PROOF] = 0,
};

static void
job_free (gpointer data)
{
  HtSolveJob *job = data;

  ht_board_free (job->position);
  g_clear_pointer (&job->solution, ht_solution_free);

  g_free (job);
}

/* One core is left to the window. */
static guint
count_spare_cores (gpointer data)
{
  return MAX (g_get_num_processors (), 2) - 1;
}

void
ht_effort_limit (HtEffort effort, HtSolverLimits *limits)
{
  limits->work = work_limits[effort];
  limits->memory = MEMORY_LIMIT;
  if (effort == HT_EFFORT_THOROUGH)
    {
      limits->work_without_proof = WORK_WITHOUT_PROOF;
      limits->count_threads = count_spare_cores;
    }
}

static void
solve (gpointer data, HtSolverLimits *limits)
{
  HtSolveJob *job = data;

  ht_effort_limit (job->effort, limits);
  job->solution = ht_par_solve (job->position, limits);
}

void
ht_solve_async (GCancellable **running,
                const HtBoard *position,
                HtEffort effort,
                HtDoneFunc done,
                gpointer owner)
{
  const HtSolveJob job = { ht_board_copy (position), effort };

  ht_task_run (running, solve, g_memdup2 (&job, sizeof job), job_free, done, owner);
}
