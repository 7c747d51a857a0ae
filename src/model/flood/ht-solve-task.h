/* Runs the solver in a thread, on a copy of the position. */

#pragma once

#include <gio/gio.h>

#include "solver/flood/ht-choices.h"

/* How long the player can be kept waiting, as a count of the solver's work. */
typedef enum
{
  HT_EFFORT_GLANCE,   /* for one of several colors */
  HT_EFFORT_QUICK,    /* well under a second */
  HT_EFFORT_THOROUGH, /* some seconds, in the background */
  HT_EFFORT_PROOF,    /* as long as it takes; for boards that are known to be small */
} HtEffort;

void ht_solve_async (const HtBoard *position,
                     HtEffort effort,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer data);

/* The caller owns the result. It is NULL if the task was cancelled, even after the solver ended, so
 * the callback need not touch @data once its owner is gone. */
HtSolution *ht_solve_finish (GAsyncResult *result);

/* The same for ht_choices_solve(). */
void ht_choices_solve_async (const HtBoard *position,
                             const HtSolution *solution,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data);
HtChoices *ht_choices_solve_finish (GAsyncResult *result);
