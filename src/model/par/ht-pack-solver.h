/* Finds the par of the puzzles of an opened pack, one at a time and only while they are wanted.
 *
 * Signal "solved": another puzzle has its par. */

#pragma once

#include <glib-object.h>

#include "model/packs/ht-pack.h"

#define HT_TYPE_PACK_SOLVER (ht_pack_solver_get_type ())
G_DECLARE_FINAL_TYPE (HtPackSolver, ht_pack_solver, HT, PACK_SOLVER, GObject)

HtPackSolver *ht_pack_solver_new (void);

/* The first in the pack comes first. Each call that wants a @puzzle needs one that does not. */
void ht_pack_solver_want (HtPackSolver *self, const HtPackPuzzle *puzzle, gboolean wanted);
