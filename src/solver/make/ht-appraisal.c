#include "solver/make/ht-appraisal.h"

#include "solver/par/ht-par-solver.h"

/* About a second. */
#define MAX_TIES_WORK 300000000

/* The moves of the obvious play from which a board is tricky, hard and fiendish. */
static const guint flood_steps[] = { 8, 12, 15 };
static const guint mosaic_steps[] = { 6, 8, 10 };

static HtTrickiness
rate (const HtBoard *board, const HtAppraisal *appraisal)
{
  const guint *steps = board->anywhere ? mosaic_steps : flood_steps;
  HtTrickiness trickiness = HT_TRICKINESS_EASY;

  if (appraisal->obvious <= appraisal->par)
    return HT_TRICKINESS_PLAIN;
  for (guint i = 0; i < G_N_ELEMENTS (flood_steps); i++)
    trickiness += appraisal->obvious >= steps[i];
  return appraisal->obvious == appraisal->par + 1 ? MIN (trickiness, HT_TRICKINESS_HARD)
                                                  : trickiness;
}

/* It takes the work that is left, over @divisor. */
static HtLuck
play_obviously (const HtBoard *board, HtLengths lengths, guint divisor, HtBudget *budget)
{
  return ht_par_play_obviously (board, lengths,
                                ht_budget_share (budget, MAX_TIES_WORK).work / divisor, budget);
}

HtAppraisal
ht_appraise (const HtBoard *board, const HtSolverLimits *limits)
{
  HtBudget budget = ht_budget_start (limits);
  g_autoptr (HtSolution) solution =
      ht_par_solve_within (board, ht_budget_share (&budget, G_MAXUINT64).work / 3 * 2, &budget);
  HtLuck luck =
      play_obviously (board, (HtLengths){ solution->lower_bound, HT_ANY_LENGTH }, 3, &budget);
  HtAppraisal self = { .par = solution->moves->len, .luckiest = luck.settled };
  gboolean judged = luck.settled;

  /* Whether it can reach par is a smaller question than how near it comes. */
  if (!judged && luck.moves > self.par)
    {
      const HtLuck to_par = play_obviously (board, (HtLengths){ self.par, self.par }, 1, &budget);

      judged = to_par.settled;
      luck.moves = to_par.moves <= self.par ? to_par.moves : luck.moves;
    }
  self.obvious = luck.moves <= HT_ANY_LENGTH ? luck.moves : 0;
  self.par = MIN (self.par, luck.moves);
  self.proven = self.par == solution->lower_bound;
  self.trickiness = rate (board, &self);
  if (!judged)
    self.trickiness = MIN (self.trickiness, HT_TRICKINESS_EASY);
  return self;
}
