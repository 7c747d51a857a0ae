/* Why the first move of a solution is a good one, where that is true and can be said simply. */

#pragma once

#include "solver/flood/ht-solver.h"

typedef enum
{
  HT_REASON_NONE,
  HT_REASON_FLOODS_BOARD,
  HT_REASON_FINISHES_COLOR, /* no cell of its color is left outside the flood */
  HT_REASON_HEADS_FAR,      /* the farthest cells are one move nearer after it */
  HT_REASON_SETS_UP,        /* the next move gains many cells, most of them only after this one */
} HtReason;

HtReason ht_find_reason (const HtBoard *position, const GByteArray *line);
