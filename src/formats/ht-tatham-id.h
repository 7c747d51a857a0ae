/* Game IDs of Flood, from Simon Tatham's puzzle collection: WxH[cC][mM]:CELLS,LIMIT */

#pragma once

#include "rules/ht-flood-game.h"

/* Whether @text starts like an ID or a seed. */
gboolean ht_tatham_id_sniff (const char *text);

/* @id has no white space. The caller owns the result. */
HtFloodGame *ht_tatham_id_parse (const char *id, GError **error);
