/* The formats that are only cells: a grid, one board a line, and the boards of von Manteuffel's
 * thesis. On failure each sets @error, and @line to where the fault is. The caller owns results. */

#pragma once

#include "formats/ht-puzzle.h"
#include "formats/ht-row.h"

HtPuzzle *ht_grid_parse (const GPtrArray *rows, guint max_colors, guint *line, GError **error);
HtPuzzle *ht_grid_parse_line (const HtRow *row, guint max_colors, guint *line, GError **error);

/* @header is "ROWS COLUMNS COLORS", and @row has all the cells. */
gboolean ht_thesis_sniff (const HtRow *header, const HtRow *row);
HtPuzzle *ht_thesis_parse (const HtRow *header,
                           const HtRow *row,
                           guint max_colors,
                           guint *line,
                           GError **error);
