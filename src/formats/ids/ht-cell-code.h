/* A board's cells as symbols of base 36, the fewer the larger its regions are. Links hold them, so
 * the code must never change. */

#pragma once

#include "rules/ht-board.h"

/* The caller owns the result. */
char *ht_cell_code_print (const HtBoard *board);

/* Fills in @board, which has its size, colors and topology. Any digits and letters are a code. */
void ht_cell_code_parse (HtBoard *board, const char *symbols);
