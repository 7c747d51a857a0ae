/* A route is a game of Flood-It or Mosaic as it is told to a friend: the moves that count, and none
 * to redo.
 *
 * The caller owns everything that these functions return. */

#pragma once

#include "rules/par/ht-par-game.h"

/* The moves that @game has played within its limit. */
HtParGame *ht_route_new (const HtParGame *game);

/* The route of the moves in @log on @board, or NULL if there is none or they do not finish it. */
HtParGame *ht_route_new_from_log (const HtBoard *board, const HtMoveLog *log);

/* The same finished route on @board, or NULL unless that is its own board up to the names of the
 * colors. */
HtParGame *ht_route_transfer (const HtParGame *route, const HtBoard *board);

/* Whether it ends on one color. */
gboolean ht_route_is_finished (const HtParGame *route);

/* Of two routes on one board: the moves before they part, and whether they never do. Any cell of a
 * region makes the same move. */
guint ht_route_count_shared (const HtParGame *a, const HtParGame *b);
gboolean ht_route_equal (const HtParGame *a, const HtParGame *b);
