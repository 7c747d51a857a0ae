/* Runs the duel's solver in a thread, on copies of the arguments. */

#pragma once

#include <gio/gio.h>

#include "solver/duel/ht-duel-solver.h"

/* Gets the answer in the main thread, unless the task was cancelled. It does not own it. */
typedef void (*HtAnswerFunc) (gpointer data, gpointer answer);

/* Each cancels *@running, and puts its own cancellable there. */

/* Answers an HtBoard. */
void ht_duel_deal_async (HtArena arena,
                         HtMatch match,
                         GCancellable **running,
                         HtAnswerFunc callback,
                         gpointer data);

/* Answers an HtDuelAppraisal. For a weaker @opponent than the best, only its color means anything.
 */
void ht_duel_choose_async (const HtDuel *position,
                           HtOpponent opponent,
                           GCancellable **running,
                           HtAnswerFunc callback,
                           gpointer data);

/* Answers the GArray of ht_duel_analyze(). */
void ht_duel_analyze_async (const HtBoard *board,
                            const GByteArray *moves,
                            GCancellable **running,
                            HtAnswerFunc callback,
                            gpointer data);
