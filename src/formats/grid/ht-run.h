/* A run is lines that are split alike. It shows where a board is, and what its cells are like. */

#pragma once

#include "formats/grid/ht-reading.h"

/* The largest board with labels around it; and with rules and comments between its rows. */
#define HT_MAX_ROWS (HT_BOARD_MAX_SIDE + 2)
#define HT_MAX_LINES (4 * HT_MAX_ROWS)
/* How far the reader looks for a better run, and past lines that are no rows. */
#define HT_MAX_AHEAD 8

typedef struct
{
  guint first, end;
  GPtrArray *samples; /* its rows, but for those that may be titles */
  HtAlphabet symbols; /* theirs */
  HtRowType type;     /* the plainest of them, or HT_ROW_END if it is prose */
  gboolean is_board;  /* whatever else the text has */
} HtRun;

/* The first that is a board, or else the plainest before any prose. If all is prose, it ends where
 * lines can be left out up to. Clear the result. */
HtRun ht_run_find (HtReading *reading);
void ht_run_clear (HtRun *self);

/* Whether nothing that follows @row can belong to its board. */
gboolean ht_run_ends_with (const HtReading *reading, const HtRow *row);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HtRun, ht_run_clear)
