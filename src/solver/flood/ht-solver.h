/* Finds the fewest moves that flood a position. Any thread may call it. */

#pragma once

#include "rules/ht-board.h"
#include "solver/colors/ht-solution.h"
#include "solver/ht-budget.h"

/* The caller owns the result. */
HtSolution *ht_solve (const HtBoard *position, const HtSolverLimits *limits);
