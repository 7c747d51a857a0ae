/* How hard a puzzle is, by a model that has not been compared with people. docs/packs.md has it.
 * These solve without a limit, so they are for boards that are known to be small. */

#pragma once

#include "rules/ht-board.h"

/* The fewest moves, proven. */
guint ht_find_par (const HtBoard *position);

/* The chance to finish in par, for a player who picks each color with a chance in proportion to the
 * cells that it gains. With @foresight, they first try to see the way to the end, and that is their
 * chance to see each further move of it, or to see that a color can be finished.
 *
 * Exact. It solves every position that lies on a way to par, and each that is one move off. */
double ht_hardness_find_chance (const HtBoard *puzzle, double foresight);

/* Of the puzzles of packs: -log2 of that chance, without foresight. */
double ht_hardness_measure (const HtBoard *puzzle);

/* Whether always taking the most cells can reach par, with the luckiest choice at each tie. */
gboolean ht_hardness_yields_to_greed (const HtBoard *puzzle);
