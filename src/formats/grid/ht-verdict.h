/* Whether a line next to a board is one of its rows. Leaving out a row would change the board
 * without a word, so only a line that cannot be one, whole or damaged, is left out. */

#pragma once

#include "formats/grid/ht-row.h"

typedef enum
{
  HT_LINE_IS_ROW, /* if it is damaged, the board is refused */
  HT_LINE_IS_EITHER,
  HT_LINE_IS_NO_ROW
} HtLineVerdict;

/* The other rows have @symbols, and fit @model. If @line is a remark that holds a row, that is put
 * in @inside, for the caller to own. */
HtLineVerdict
ht_judge_line (const HtRow *line, const HtRow *model, const HtAlphabet *symbols, HtRow **inside);

/* How many cells of @line could be among @symbols. */
guint ht_count_alike (const HtRow *line, const HtAlphabet *symbols);
