/* Game IDs of Flood, from Simon Tatham's puzzle collection: WxH[cC][mM]:CELLS,LIMIT */

#pragma once

#include "rules/flood/ht-flood-game.h"

/* @id has no white space. The caller owns the result. */
HtFloodGame *ht_tatham_id_parse (const char *id, GError **error);

/* Whether his game can play @board: it is plain, starts top left, and has at least two cells. */
gboolean ht_tatham_id_can_hold (const HtBoard *board);

/* @limit must be positive. The caller owns the result. */
char *ht_tatham_id_print (const HtBoard *board, guint limit);
