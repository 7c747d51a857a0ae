/* Rows and columns that only count or punctuate, and so may be no cells. */

#pragma once

#include "formats/grid/ht-reading.h"

/* If row @index and the first column below it both count, removes them and all above. Returns
 * whether it did, or has failed. */
gboolean ht_labels_strip_table (HtReading *reading, guint index);

/* Asks about each row and column of the equally long @rows that could be a label, and removes one
 * that is. The first row @is_underlined if it was set off as a heading. */
void ht_labels_strip_doubtful (HtReading *reading, GPtrArray *rows, gboolean is_underlined);
