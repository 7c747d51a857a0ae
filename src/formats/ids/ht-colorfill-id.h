/* Game IDs of ColorFill: ;ColorFill;W;H;COLORS;START;CELLS;STEP;STEPS; */

#pragma once

#include "formats/text/ht-puzzle.h"

/* @id has no white space, and no separators at its ends. The caller owns the result. */
HtPuzzle *ht_colorfill_id_parse (const char *id, GError **error);
