/* Flood, from Simon Tatham's puzzle collection. Its game IDs are WxH[cC][mM]:CELLS,LIMIT, and its
 * saved games are records of KEY:length:value around one. */

#pragma once

#include "formats/text/ht-lines.h"
#include "formats/text/ht-puzzle.h"

/* @id has no white space. The caller owns the result. */
HtParGame *ht_tatham_id_parse (const char *id, GError **error);

/* Whether his game can play @board: it is plain, starts top left, and has at least two cells. */
gboolean ht_tatham_id_can_hold (const HtBoard *board);

/* @limit must be positive. The caller owns the result. */
char *ht_tatham_id_print (const HtBoard *board, guint limit);

gboolean ht_tatham_save_sniff (const char *line);

/* Reads up to the last record, or sets @line to that of the error. The caller owns the result. */
HtPuzzle *ht_tatham_save_read (HtLines *lines, guint *line, GError **error);
