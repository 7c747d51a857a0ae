/* A log of moves as fields of a saved game. */

#pragma once

#include "rules/ht-move-log.h"

/* What the moves of a game have. */
typedef enum
{
  HT_MOVE_COLORS = 1 << 0,
  HT_MOVE_CELLS = 1 << 1,
} HtMoveParts;

void ht_fields_save_moves (GVariantDict *fields, const HtMoveLog *log, HtMoveParts parts);

/* NULL if they make no log. The caller owns it, and checks that the moves can be played. */
HtMoveLog *ht_fields_load_moves (GVariantDict *fields, HtMoveParts parts);

/* The same for the moves of par, which are all played. */
void ht_fields_save_solution (GVariantDict *fields, const HtMoveLog *log, HtMoveParts parts);
HtMoveLog *ht_fields_load_solution (GVariantDict *fields, HtMoveParts parts);
