/* Tells a title, or text that is no puzzle, from the rows of a board. The arrays are of HtRow.
 *
 * When in doubt they say no: a title taken for a row ends in an error with its line number, while a
 * row taken for a title would change the board silently. */

#pragma once

#include "formats/ht-row.h"

/* Whether @row has a run of digits that only a board would. It may be a damaged ID, and so must
 * never be skipped. */
gboolean ht_prose_has_cells (const HtRow *row);

/* Whether the first of @rows is a title above the others. */
gboolean ht_prose_is_title (const GPtrArray *rows);

/* Whether @rows are all words, rather than a board. */
gboolean ht_prose_is_text (const GPtrArray *rows);
