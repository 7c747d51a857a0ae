/* Lines of numbers that describe the board below them: ROWS COLUMNS [COLORS], perhaps with a line
 * for the start; or a contest's N. */

#pragma once

#include "formats/grid/ht-reading.h"

/* Returns FALSE if row @index is no header. Otherwise it gives a @puzzle, or fails, or has dropped
 * a number that only counts boards or moves. */
gboolean ht_header_take (HtReading *reading, guint index, HtPuzzle **puzzle);
