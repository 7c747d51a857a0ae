/* The formats that are one word, which may stand in a sentence, and which mail and spreadsheets may
 * wrap, quote or pad: Huetide's links, and the game IDs of Simon Tatham's Flood and of ColorFill.
 */

#pragma once

#include "formats/text/ht-lines.h"
#include "formats/text/ht-puzzle.h"

typedef struct _HtGameId HtGameId;

/* Where the first one begins in @line, or NULL. */
const char *ht_game_id_find (const char *line);

/* Reads the one in the current line, up to where its board is whole. The caller owns the result. */
HtGameId *ht_game_id_read (HtLines *lines);
void ht_game_id_free (HtGameId *self);

/* Reads the rest of a limit or of the moves from the next lines; if @eager, the next call does. The
 * caller owns the result. NULL without an error means nothing new, or only a title: "6x6:". */
HtPuzzle *ht_game_id_finish (HtGameId *self, gboolean eager, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtGameId, ht_game_id_free)
