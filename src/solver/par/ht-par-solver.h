/* The solver and the obvious play, for whichever game a board is of. The caller owns solutions. */

#pragma once

#include "solver/colors/ht-ties.h"
#include "solver/flood/ht-solver.h"
#include "solver/mosaic/ht-mosaic-solver.h"

HtSolution *ht_par_solve (const HtBoard *position, const HtSolverLimits *limits);

/* These take at most @work out of @budget. */
HtSolution *ht_par_solve_within (const HtBoard *position, guint64 work, HtBudget *budget);
HtLuck
ht_par_play_obviously (const HtBoard *position, HtLengths lengths, guint64 work, HtBudget *budget);
