/* Rows and columns that only count or punctuate, and so are no cells. */

#pragma once

#include "formats/grid/ht-reading.h"

/* Whether @row could be the heading of a table: A, B, C or 1, 2, 3. */
gboolean ht_labels_could_head (const HtRow *row);

/* Removes the first row and the first column below it if both count. Returns whether it did. */
gboolean ht_labels_strip_table (HtReading *reading, GError **error);

/* Asks about a row or a column of the first @n_rows that could be a label, and removes one that is.
 * Returns whether it did. The first row @is_underlined if it was set off as a heading. */
gboolean
ht_labels_strip_doubtful (HtReading *reading, guint n_rows, gboolean is_underlined, GError **error);
