#include "model/flood/train/ht-drill-task.h"

#include "model/par/ht-solve-task.h"

void
ht_drill_job_free (HtDrillJob *self)
{
  g_clear_pointer (&self->exercise, ht_exercise_free);
  g_clear_pointer (&self->choices, ht_choices_free);
  g_free (self->key);
  g_free (self);
}

static void
deal (gpointer data, HtSolverLimits *limits)
{
  HtDrillJob *job = data;
  g_autoptr (HtSolution) solution = NULL;

  job->exercise = ht_exercise_deal (job->rating, job->trap, job->seed, limits);
  if (job->exercise == NULL)
    return;
  solution = ht_solve (job->exercise->position, limits);
  job->choices = ht_choices_solve (job->exercise->position, solution, limits);
  job->key = ht_board_dup_key (job->exercise->position);
}

static void
recall (gpointer data, HtSolverLimits *limits)
{
  HtDrillJob *job = data;
  g_autoptr (HtExercise) original = g_steal_pointer (&job->exercise);
  g_autoptr (HtSolution) proof = NULL;
  g_autoptr (HtSolution) solution = NULL;

  if (original == NULL)
    return;
  ht_effort_limit (HT_EFFORT_THOROUGH, limits);
  proof = ht_solve (original->position, limits);
  if (!ht_solution_is_proven (proof))
    return;
  original->par = proof->moves->len;
  job->exercise = ht_exercise_disguise (original, job->seed);
  solution = ht_solve (job->exercise->position, limits);
  if (ht_solution_is_proven (solution))
    job->choices = ht_choices_solve (job->exercise->position, solution, limits);
}

void
ht_drill_deal_async (GCancellable **running,
                     HtTraining *training,
                     HtMistakeKind trap,
                     HtChallenge challenge,
                     HtDoneFunc done,
                     gpointer owner)
{
  const HtDrillJob job = { .rating = ht_training_aim (training, challenge),
                           .trap = trap,
                           .seed = ht_training_get_seed (training) + (trap << 2 | challenge) };

  ht_task_run (running, deal, g_memdup2 (&job, sizeof job), (GDestroyNotify) ht_drill_job_free,
               done, owner);
}

gboolean
ht_drill_recall_async (GCancellable **running,
                       HtTraining *training,
                       HtDoneFunc done,
                       gpointer owner)
{

  const HtOwnMistake *due = ht_training_find_due (training);
  g_autoptr (HtBoard) position = NULL;
  HtDrillJob job = { 0 };

  if (due == NULL)
    return FALSE;
  position = ht_training_dup_due_position (training);
  job.exercise = position != NULL ? ht_exercise_new (position, 0, 0, due->trap) : NULL;
  job.key = g_strdup (due->key);
  job.n_solved = due->n_solved;
  job.seed = (guint64) due->id + due->n_returns;
  ht_task_run (running, recall, g_memdup2 (&job, sizeof job), (GDestroyNotify) ht_drill_job_free,
               done, owner);
  return TRUE;
}
