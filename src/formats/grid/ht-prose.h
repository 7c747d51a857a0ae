/* Tells the rows of a board from the prose around them.
 *
 * A title taken for a row ends in an error with its line number, while a row taken for a title
 * would change the board silently. So only what is plainly unlike the board is prose. */

#pragma once

#include "formats/grid/ht-reading.h"

/* The rows of a paragraph that are most like a board. They have one width. */
typedef struct
{
  guint first, end; /* of the paragraph */
  guint width;
  gboolean separated;
  guint n_rows; /* 0 if it is all prose */
  gboolean of_words;
  HtCellKinds kinds;
  const HtRow *row; /* the first of them */
} HtBody;

typedef enum
{
  HT_VERDICT_CELLS,
  HT_VERDICT_PROSE,
  HT_VERDICT_DOUBT
} HtBodyVerdict;

/* Of the paragraph that begins with row @first. */
HtBody ht_body_find (const HtReading *reading, guint first);

/* What row @index is. If it is a remark that has a row in it, that is put in @inside, for the
 * caller to own. */
HtBodyVerdict
ht_body_judge (const HtBody *self, const HtReading *reading, guint index, HtRow **inside);
