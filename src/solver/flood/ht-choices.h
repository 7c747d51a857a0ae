/* What each color would lead to in one position. Any thread may work it out. */

#pragma once

#include "solver/flood/ht-solver.h"

typedef struct
{
  gboolean proven; /* no line can be shorter than the best here */

  /* Sets of colors, a bit for each. A color may be in neither, if the solver could not tell. */
  guint best;  /* as short as the solution that was given */
  guint worse; /* proven to be longer */

  GByteArray *lines[HT_PALETTE_SIZE]; /* the shortest known that begins with the color, or NULL */
} HtChoices;

/* @solution is the best known for @position, and has a move. Unless it is proven, no other color is
 * tried, and the other arguments may be NULL. @limits are for each color. The caller owns the
 * result. */
HtChoices *ht_choices_solve (const HtBoard *position,
                             const HtSolution *solution,
                             const HtSolverLimits *limits);
void ht_choices_free (HtChoices *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtChoices, ht_choices_free)
