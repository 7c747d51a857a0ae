/* The moves of a game as symbols of base 36. Links hold them, so the code must never change.
 *
 * Only the moves that were played are written. The caller owns all results. */

#pragma once

#include "rules/ht-board.h"
#include "rules/ht-move-log.h"

/* Each takes a pass over the board to replay. Parsing returns NULL for more. */
#define HT_MAX_LINK_MOVES 1000

/* Of both sides, from the start of a duel on @board. Parsing returns NULL if they go on after the
 * end; no code stands for a move that may not be chosen. */
char *ht_move_code_print_duel (const HtBoard *board, const HtMoveLog *line);
HtMoveLog *ht_move_code_parse_duel (const HtBoard *board, const char *symbols);

/* Of Flood-It or Mosaic. Parsing does not play them.
 */
char *ht_move_code_print_route (const HtBoard *board, const HtMoveLog *line);
HtMoveLog *ht_move_code_parse_route (const HtBoard *board, const char *symbols);
