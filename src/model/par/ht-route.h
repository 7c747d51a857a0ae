/* A route is a game of Flood-It or Mosaic as it is told to a friend: the moves that count, and none
 * to redo.
 *
 * The caller owns everything that these functions return. */

#pragma once

#include "rules/par/ht-flood-game.h"

/* The moves that @game has played within its limit. */
HtFloodGame *ht_route_new (const HtFloodGame *game);

/* The route of the moves in @log on @board, or NULL if there is none or they do not finish it. */
HtFloodGame *ht_route_new_from_log (const HtBoard *board, const HtMoveLog *log);

/* The same finished route on @board, or NULL unless that is its own board up to the names of the
 * colors. */
HtFloodGame *ht_route_transfer (const HtFloodGame *route, const HtBoard *board);

/* Whether it ends on one color. */
gboolean ht_route_is_finished (const HtFloodGame *route);

/* Of two routes on one board: the moves before they part, and whether they never do. Any cell of a
 * region makes the same move. */
guint ht_route_count_shared (const HtFloodGame *a, const HtFloodGame *b);
gboolean ht_route_equal (const HtFloodGame *a, const HtFloodGame *b);
