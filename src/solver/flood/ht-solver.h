/* Finds the fewest moves that flood a position. Any thread may call it. */

#pragma once

#include "rules/ht-board.h"
#include "solver/ht-budget.h"

typedef struct
{
  GByteArray *moves; /* always floods the position, whichever limit was reached */
  guint lower_bound; /* no solution is shorter than this */
} HtSolution;

/* The caller owns the result. */
HtSolution *ht_solve (const HtBoard *position, const HtSolverLimits *limits);

/* These copy @moves. The caller owns the result. */
HtSolution *ht_solution_new (const guint8 *moves, guint n_moves, guint lower_bound);
HtSolution *ht_solution_copy (const HtSolution *self);
void ht_solution_free (HtSolution *self);

/* Takes the shorter moves and the higher bound of two answers for one position. Returns whether
 * that changed @self. */
gboolean ht_solution_merge (HtSolution *self, const HtSolution *other);

static inline gboolean
ht_solution_is_proven (const HtSolution *self)
{
  return self->moves->len == self->lower_bound;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtSolution, ht_solution_free)
