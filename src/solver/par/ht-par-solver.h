/* The solver for whichever game a board is of. */

#pragma once

#include "solver/flood/ht-solver.h"
#include "solver/mosaic/ht-mosaic-solver.h"

/* The caller owns the result. */
static inline HtSolution *
ht_par_solve (const HtBoard *position, const HtSolverLimits *limits)
{
  return position->anywhere ? ht_mosaic_solve (position, limits) : ht_solve (position, limits);
}
