#include "solver/par/ht-par-solver.h"

#include "solver/flood/ht-greedy-play.h"
#include "solver/mosaic/ht-obvious-play.h"

HtSolution *
ht_par_solve (const HtBoard *position, const HtSolverLimits *limits)
{
  return position->anywhere ? ht_mosaic_solve (position, limits) : ht_solve (position, limits);
}

HtSolution *
ht_par_solve_within (const HtBoard *position, guint64 work, HtBudget *budget)
{
  const HtSolverLimits limits = ht_budget_share (budget, work);
  HtSolution *solution = ht_par_solve (position, &limits);

  ht_budget_spend (budget, solution->work);
  return solution;
}

HtLuck
ht_par_play_obviously (const HtBoard *position, HtLengths lengths, guint64 work, HtBudget *budget)
{
  const HtSolverLimits limits = ht_budget_share (budget, work);
  HtBudget share = ht_budget_start (&limits);
  const HtLuck luck = position->anywhere ? ht_obvious_play_count (position, lengths, &share)
                                         : ht_greedy_play_count (position, lengths, &share);

  ht_budget_spend (budget, share.work);
  return luck;
}
