#include "model/duel/ht-duel-task.h"

#include "model/core/ht-task.h"

typedef struct _Job Job;

/* What a task needs, and then what it found. */
struct _Job
{
  gpointer (*work) (Job *job, HtSolverLimits *limits);
  HtAnswerFunc callback;
  gpointer data;

  HtArena arena;
  HtMatch match;
  guint64 seed;
  HtBoard *board;
  HtDuel *position;
  GByteArray *moves;
  HtDuelAppraisal appraisal;
  GArray *appraisals;
};

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->board, ht_board_free);
  g_clear_pointer (&job->position, ht_duel_free);
  g_clear_pointer (&job->moves, g_byte_array_unref);
  g_clear_pointer (&job->appraisals, g_array_unref);
  g_free (job);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_pointer (task,
                         job->work (job, &(HtSolverLimits){ .is_cancelled = ht_task_is_cancelled,
                                                            .data = cancellable }),
                         NULL);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer unused)
{
  const Job *job = g_task_get_task_data (G_TASK (result));
  gpointer answer = g_task_propagate_pointer (G_TASK (result), NULL);

  if (answer != NULL)
    job->callback (job->data, answer);
}

/* Takes what @job holds. */
static void
run (Job job, GCancellable **running)
{
  g_autoptr (GTask) task = ht_task_replace (running, on_done, NULL);

  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, work_in_thread);
}

static gpointer
deal (Job *job, HtSolverLimits *limits)
{
  return job->board = ht_duel_deal (job->arena, job->match, job->seed, limits);
}

void
ht_duel_deal_async (HtArena arena,
                    HtMatch match,
                    GCancellable **running,
                    HtAnswerFunc callback,
                    gpointer data)
{
  run ((Job){ deal, callback, data, arena, match, ht_random_fresh_seed () }, running);
}

/* On a classic board the answer is exact, however busy the computer is. */
static gpointer
choose (Job *job, HtSolverLimits *limits)
{
  limits->time = ht_duel_is_small (job->position->board) ? 0 : HT_DUEL_THINKING;
  if (job->match.opponent == HT_OPPONENT_FLAWLESS)
    job->appraisal = ht_duel_solve (job->position, limits);
  else
    job->appraisal.color = ht_duel_choose (job->position, job->match.opponent, limits);
  return &job->appraisal;
}

void
ht_duel_choose_async (const HtDuel *position,
                      HtOpponent opponent,
                      GCancellable **running,
                      HtAnswerFunc callback,
                      gpointer data)
{
  run ((Job){ choose, callback, data, .match.opponent = opponent,
              .position = ht_duel_copy (position) },
       running);
}

static gpointer
analyze (Job *job, HtSolverLimits *limits)
{
  return job->appraisals = ht_duel_analyze (job->board, job->moves, limits);
}

void
ht_duel_analyze_async (const HtBoard *board,
                       const GByteArray *moves,
                       GCancellable **running,
                       HtAnswerFunc callback,
                       gpointer data)
{
  run ((Job){ analyze, callback, data, .board = ht_board_copy (board),
              .moves = g_byte_array_append (g_byte_array_new (), moves->data, moves->len) },
       running);
}
