/* The formats that are one word, which mail and spreadsheets may wrap, quote or pad: Huetide's
 * links, and the game IDs of Simon Tatham's Flood and of ColorFill. */

#pragma once

#include "formats/ht-puzzle.h"

/* Whether @line begins one. */
gboolean ht_game_id_sniff (const char *line);

/* @text is all its lines, joined. The caller owns the result. */
HtPuzzle *ht_game_id_parse (const char *text, GError **error);
