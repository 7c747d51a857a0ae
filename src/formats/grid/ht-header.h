/* Lines of numbers that describe the board below them: ROWS COLUMNS [COLORS], perhaps with a line
 * for the start; or a contest's N. */

#pragma once

#include "formats/grid/ht-reading.h"

/* Whether the two rows from @index could be the header of a board that has yet to come. */
gboolean ht_header_could_span (const HtReading *reading, guint index);

/* Returns FALSE if the first row is no header. Otherwise it gives a @puzzle, with @has_start if the
 * header named one, or sets @error, or has dropped a number that only counts boards or moves. */
gboolean
ht_header_take (HtReading *reading, HtPuzzle **puzzle, gboolean *has_start, GError **error);
