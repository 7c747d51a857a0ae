#include "model/duel/ht-duel-task.h"

static void
job_free (gpointer data)
{
  HtDuelJob *job = data;

  g_clear_pointer (&job->board, ht_board_free);
  g_clear_pointer (&job->position, ht_duel_free);
  g_clear_pointer (&job->moves, g_byte_array_unref);
  g_clear_pointer (&job->appraisals, g_array_unref);
  g_free (job);
}

static void
deal (gpointer data, HtSolverLimits *limits)
{
  HtDuelJob *job = data;

  job->board = ht_duel_deal (job->arena, job->match, job->seed, limits);
}

void
ht_duel_deal_async (GCancellable **running,
                    HtArena arena,
                    HtMatch match,
                    guint64 seed,
                    HtDoneFunc done,
                    gpointer owner)
{
  const HtDuelJob job = { arena, match, seed };

  ht_task_run (running, deal, g_memdup2 (&job, sizeof job), job_free, done, owner);
}

/* On a classic board the answer is exact, however busy the computer is. */
static void
choose (gpointer data, HtSolverLimits *limits)
{
  HtDuelJob *job = data;

  limits->time = ht_duel_is_small (job->position->board) ? 0 : HT_DUEL_THINKING;
  if (job->match.opponent == HT_OPPONENT_FLAWLESS)
    job->appraisal = ht_duel_solve (job->position, limits);
  else
    job->appraisal.color = ht_duel_choose (job->position, job->match.opponent, limits);
}

void
ht_duel_choose_async (GCancellable **running,
                      const HtDuel *position,
                      HtOpponent opponent,
                      HtDoneFunc done,
                      gpointer owner)
{
  const HtDuelJob job = { .match.opponent = opponent, .position = ht_duel_copy (position) };

  ht_task_run (running, choose, g_memdup2 (&job, sizeof job), job_free, done, owner);
}

static void
analyze (gpointer data, HtSolverLimits *limits)
{
  HtDuelJob *job = data;

  job->appraisals = ht_duel_analyze (job->board, job->moves, limits);
}

void
ht_duel_analyze_async (GCancellable **running,
                       const HtBoard *board,
                       GByteArray *moves,
                       HtDoneFunc done,
                       gpointer owner)
{
  const HtDuelJob job = { .board = ht_board_copy (board), .moves = moves };

  ht_task_run (running, analyze, g_memdup2 (&job, sizeof job), job_free, done, owner);
}
