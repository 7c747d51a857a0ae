/* Runs the solver in a thread, on a copy of the position. */

#pragma once

#include "model/core/ht-task.h"
#include "solver/flood/ht-choices.h"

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
  HtChoices *choices;
} HtSolveJob;

/* These are ht_task_run() with ht_solve(), and with ht_choices_solve(). */
void ht_solve_async (GCancellable **running,
                     const HtBoard *position,
                     HtEffort effort,
                     HtDoneFunc done,
                     gpointer owner);
void ht_choices_solve_async (GCancellable **running,
                             const HtBoard *position,
                             const HtSolution *solution,
                             HtDoneFunc done,
                             gpointer owner);
