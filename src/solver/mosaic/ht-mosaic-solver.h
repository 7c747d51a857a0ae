/* The fewest moves for a Mosaic. A position has at most HT_MOSAIC_MAX_REGIONS, and moves use only
 * the colors that it has. */

#pragma once

#include "rules/mosaic/ht-mosaic.h"
#include "solver/colors/ht-solution.h"
#include "solver/ht-budget.h"

/* The moves have cells. The caller owns the result. */
HtSolution *ht_mosaic_solve (const HtBoard *position, const HtSolverLimits *limits);

/* The fewest moves when all are played on one cell, whichever is best. It has no limits. */
guint ht_mosaic_solve_in_one_place (const HtBoard *position);
