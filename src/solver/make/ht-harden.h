/* Make Harder: changes a few cells so that the obvious play does worse. Any thread may call it. */

#pragma once

#include "rules/colors/ht-symmetry.h"
#include "rules/ht-board.h"
#include "solver/ht-budget.h"

/* A few seconds. */
#define HT_HARDEN_WORK 800000000

#define HT_HARDEN_DONE 1000

/* Returns a board with the look of @board, as ht-retouch.h has it, or NULL. The caller owns it.
 *
 * With its luckiest ties, the obvious play takes no fewer moves there, and is farther from par.
 * Where the par of @board is not proven, it takes more moves, and is farther from the best known.
 *
 * @board has two colors or more, and @limits has one on work. @progress is set atomically, and
 * rises towards HT_HARDEN_DONE. */
HtBoard *ht_harden (const HtBoard *board,
                    HtSymmetry symmetry,
                    guint64 seed,
                    const HtSolverLimits *limits,
                    int *progress);
