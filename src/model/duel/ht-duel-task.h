/* Runs the duel's solver in a thread, through ht_task_run(). */

#pragma once

#include "model/core/ht-task.h"
#include "solver/duel/ht-duel-solver.h"

/* The job that @done gets. */
typedef struct
{
  HtArena arena;
  HtMatch match;
  guint64 seed;
  HtBoard *board;
  HtDuel *position;
  GByteArray *moves;
  HtDuelAppraisal appraisal;
  GArray *appraisals;
} HtDuelJob;

/* Finds the board. */
void ht_duel_deal_async (GCancellable **running,
                         HtArena arena,
                         HtMatch match,
                         guint64 seed,
                         HtDoneFunc done,
                         gpointer owner);

/* Finds the appraisal. For a weaker @opponent than the best, only its color means anything. */
void ht_duel_choose_async (GCancellable **running,
                           const HtDuel *position,
                           HtOpponent opponent,
                           HtDoneFunc done,
                           gpointer owner);

/* Finds the appraisals of ht_duel_analyze(). Takes @moves. */
void ht_duel_analyze_async (GCancellable **running,
                            const HtBoard *board,
                            GByteArray *moves,
                            HtDoneFunc done,
                            gpointer owner);
