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
prove (HtDrillJob *job, HtSolverLimits *limits)
{
  g_autoptr (HtSolution) solution = NULL;

  ht_effort_limit (HT_EFFORT_THOROUGH, limits);
  solution = ht_solve (job->exercise->position, limits);
  job->exercise->par = solution->moves->len;
  if (ht_solution_is_proven (solution))
    job->choices = ht_choices_solve (job->exercise->position, solution, limits);
}

static void
deal (gpointer data, HtSolverLimits *limits)
{
  HtDrillJob *job = data;

  if (job->exercise != NULL)
    prove (job, limits);
  if (job->exercise == NULL || job->choices == NULL)
    {
      g_clear_pointer (&job->exercise, ht_exercise_free);
      job->exercise = ht_exercise_deal (job->rating, job->trap, job->seed, limits);
      if (job->exercise == NULL)
        return;
      prove (job, limits);
    }
  job->key = ht_board_dup_key (job->exercise->position);
}

static void
recall (gpointer data, HtSolverLimits *limits)
{
  HtDrillJob *job = data;
  g_autoptr (HtExercise) original = NULL;

  if (job->exercise != NULL)
    prove (job, limits);
  if (job->choices == NULL)
    return;
  g_clear_pointer (&job->choices, ht_choices_free);
  original = job->exercise;
  job->exercise = ht_exercise_disguise (original, job->seed);
  prove (job, limits);
}

static HtExercise *
dup_begun (HtTraining *training, const char *place)
{
  HtTrainingLog *log = ht_training_get_log (training);
  g_autoptr (HtMoveLog) moves = NULL;
  g_autoptr (HtExercise) begun = HT_TRAINING_LOG_GET_IFACE (log)->load_puzzle (log, place, &moves);
  g_autofree char *key = begun != NULL ? ht_board_dup_key (begun->position) : NULL;

  return begun != NULL && begun->rating > 0 && !ht_training_has_tried (training, key)
             ? g_steal_pointer (&begun)
             : NULL;
}

void
ht_drill_deal_async (GCancellable **running,
                     HtTraining *training,
                     const char *place,
                     HtMistakeKind trap,
                     HtStretch stretch,
                     HtDoneFunc done,
                     gpointer owner)
{
  const HtDrillJob job = { .exercise = dup_begun (training, place),
                           .rating = ht_training_aim (training, stretch),
                           .trap = trap,
                           .seed = ht_training_get_seed (training) + (trap << 2 | stretch) };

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
