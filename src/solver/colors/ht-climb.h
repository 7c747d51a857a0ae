/* Searches for a board: changes a few cells at a time, and keeps what is no farther from a goal.
 * The packs follow from its order of steps, so that must stay. */

#pragma once

#include "rules/ht-board.h"
#include "rules/ht-random.h"
#include "solver/ht-budget.h"

typedef void (*HtChangeFunc) (HtBoard *board, gconstpointer goal, HtRandom *random);

typedef struct
{
  HtChangeFunc begin; /* makes a board to climb from, at first and when patience ends */
  HtChangeFunc mutate;
  double (*judge) (const HtBoard *board, gconstpointer goal); /* how far from the goal, or 0 */
  guint patience;                                             /* in tries that gain nothing */
  guint max_tries;
  const HtBudget *budget; /* for the functions to spend; or NULL */
} HtClimb;

/* Returns @model in colors that meet @goal, or NULL. The caller owns the result. */
HtBoard *ht_climb (const HtClimb *self, const HtBoard *model, gconstpointer goal, HtRandom *random);
