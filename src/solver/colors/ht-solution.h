/* A solver's answer for a position of Flood-It or Mosaic. The caller owns all that these functions
 * return. */

#pragma once

#include "rules/ht-move-log.h"

typedef struct
{
  GByteArray *moves; /* colors; they always finish the position, whichever limit was reached */
  GArray *cells;     /* a guint16 for each move of a Mosaic; NULL where moves have no cell */
  guint lower_bound; /* no solution is shorter than this */
  guint64 work;      /* that the solver spent on it; a copy has none */
} HtSolution;

/* These copy @moves. */
HtSolution *ht_solution_new (const guint8 *moves, guint n_moves, guint lower_bound);
HtSolution *ht_solution_new_with_cells (const HtMove *moves, guint n_moves, guint lower_bound);
HtSolution *ht_solution_copy (const HtSolution *self);
void ht_solution_free (HtSolution *self);

HtMove ht_solution_get_move (const HtSolution *self, guint index);

/* Its moves, all played. */
HtMoveLog *ht_solution_dup_log (const HtSolution *self);

/* These make it an answer for the position one move on, and for the one before @move. The second
 * leaves the bound to the caller. */
void ht_solution_drop_first (HtSolution *self);
void ht_solution_prepend (HtSolution *self, HtMove move);

/* Takes the shorter moves and the higher bound of two answers for one position. Returns whether
 * that changed @self. */
gboolean ht_solution_merge (HtSolution *self, const HtSolution *other);

static inline gboolean
ht_solution_is_proven (const HtSolution *self)
{
  return self->moves->len == self->lower_bound;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtSolution, ht_solution_free)
