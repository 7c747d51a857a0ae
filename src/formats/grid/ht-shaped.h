/* Boards with holes or of hexagons: "huetide-board hex ROW COLUMN", and then rows of the palette's
 * keys, with "." where there is no cell. */

#pragma once

#include "formats/text/ht-lines.h"
#include "formats/text/ht-puzzle.h"

/* Whether @line begins as a header. */
gboolean ht_shaped_sniff (const char *line);

/* Reads from the header on. On an error, @line is set to where that is. The caller owns the result.
 */
HtPuzzle *ht_shaped_read (HtLines *lines, guint *line, GError **error);

/* @board has no more colors than the palette. The caller owns the result. */
char *ht_shaped_print (const HtBoard *board);
