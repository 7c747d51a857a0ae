/* Hints for Clear. */

#pragma once

#include "rules/drop/ht-clear-deal.h"
#include "solver/ht-budget.h"

/* The work for one hint. bench-drop measures the time that it takes. */
#define HT_CLEAR_HINT_WORK 250000000

/* Takes a game on the board @dealt, with @played so far, and a @way to clear that board, such as
 * the proof of its deal. Changes @way to one that begins with as many of those plays as it can, and
 * returns their number. If that is all of them, the next cell of @way is the hint.
 *
 * @limits must have one on work. */
guint ht_clear_advise (const HtDropGrid *dealt,
                       const HtClearLine *played,
                       const HtSolverLimits *limits,
                       HtClearLine *way);
