/* Makes a board of rows that are known to be only cells. The rows are dropped; the caller owns the
 * results. */

#pragma once

#include "formats/grid/ht-reading.h"

/* Whether the first @n_rows are alike, and all cells. It drops none. */
gboolean ht_grid_check_rows (HtReading *reading, guint n_rows, GError **error);

/* Of the first @n_rows. */
HtPuzzle *ht_grid_take (HtReading *reading, guint n_rows, GError **error);

/* Of the first row, which has all the cells of a board of @width by @height. */
HtPuzzle *ht_grid_take_flat (HtReading *reading, guint width, guint height, GError **error);

/* Of the first row, which is a square board. */
HtPuzzle *ht_grid_take_line (HtReading *reading, GError **error);
