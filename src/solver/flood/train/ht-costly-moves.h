/* The mistakes of a game of Flood-It that are worth meeting again. Any thread may look for them. */

#pragma once

#include "rules/par/ht-par-game.h"
#include "solver/flood/train/ht-exercise.h"

/* More would bury the player. Those nearest the end are taken, since a person can work them out. */
#define HT_MISTAKES_PER_GAME 3

/* An HtExercise for the position before each move that is proven to have cost one, the latest
 * first. Positions in which any gain would have done are left out. @limits are for each position.
 * The caller owns the result. */
GPtrArray *ht_find_costly_moves (const HtParGame *game, const HtSolverLimits *limits);
