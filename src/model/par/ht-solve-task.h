/* Runs the solver in a thread, on a copy of the position. */

#pragma once

#include "model/core/ht-task.h"
#include "rules/ht-board.h"
#include "solver/colors/ht-solution.h"

/* How long the player can be kept waiting, as a count of the solver's work. */
typedef enum
{
  HT_EFFORT_GLANCE,   /* for one of several colors */
  HT_EFFORT_QUICK,    /* well under a second */
  HT_EFFORT_THOROUGH, /* some seconds, in the background */
  HT_EFFORT_PROOF,    /* as long as it takes; for boards that are known to be small */
} HtEffort;

/* The job that @done gets. */
typedef struct
{
  HtBoard *position;
  HtEffort effort;
  HtSolution *solution;

} HtSolveJob;

/* Tightens the @limits of a task. */
void ht_effort_limit (HtEffort effort, HtSolverLimits *limits);

/* This is ht_task_run() with the solver. */
void ht_solve_async (GCancellable **running,
                     const HtBoard *position,
                     HtEffort effort,
                     HtDoneFunc done,
                     gpointer owner);
