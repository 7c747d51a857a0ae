/* Games saved by Flood, from Simon Tatham's puzzle collection: records of KEY:length:value. */

#pragma once

#include "formats/text/ht-lines.h"
#include "formats/text/ht-puzzle.h"

gboolean ht_tatham_save_sniff (const char *line);

/* Reads from the current line to the game's last record. On an error, @line is set to where that
 * is. The caller owns the result. */
HtPuzzle *ht_tatham_save_read (HtLines *lines, guint *line, GError **error);
