/* How hard a puzzle is, by a model that has not been compared with people. docs/packs.md has it. */

#pragma once

#include "rules/ht-board.h"

typedef struct
{
  /* -log2 of the chance to finish in par, for a player who picks each color with a chance in
   * proportion to the cells that it gains. */
  double difficulty;

  /* Always taking the most cells can reach par, with the luckiest choice at each tie. */
  gboolean greedy_suffices;
} Hardness;

/* The fewest moves, proven. */
guint find_par (const HtBoard *position);

/* Exact. It solves every position that lies on a way to par, and each that is one move off. */
Hardness measure_hardness (const HtBoard *puzzle);
