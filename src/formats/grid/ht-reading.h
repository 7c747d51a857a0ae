/* What the parts of the reader share: the rows that wait, and what is known around them. */

#pragma once

#include "formats/grid/ht-row.h"
#include "formats/text/ht-puzzle.h"

/* Settles text that could be read in two ways. */
typedef enum
{
  HT_LAYOUT_AUTO,    /* refuses it */
  HT_LAYOUT_LINES,   /* several boards, and no labels */
  HT_LAYOUT_GRID,    /* one board, and no labels */
  HT_LAYOUT_LABELED, /* one board, and what could be a label is one */
  HT_N_LAYOUTS
} HtLayout;

typedef struct
{
  HtLayout layout;
  guint max_colors;

  GPtrArray *rows; /* of HtRow: read, and not yet made into a puzzle */
  guint line;      /* of the last puzzle or error */
  char *skipped;   /* the first text that was taken for prose */
  guint skipped_line;

  gboolean beside_id;    /* no board stands between the rows and a game ID */
  gboolean beside_board; /* one came before the rows, or the input goes on after them */
  /* What came just before the rows, in the same paragraph. */
  guint line_board; /* the cells of a board on one line, or 0 */
  gboolean after_header;
} HtReading;

HtRow *ht_reading_get_row (const HtReading *self, guint index);

/* The index after the paragraph that row @index is in. */
guint ht_reading_get_end (const HtReading *self, guint index);

/* Drops the first @n rows. */
void ht_reading_drop (HtReading *self, guint n);

/* The same for prose. It fails on what looks like a damaged game ID. */
gboolean ht_reading_skip (HtReading *self, guint n, GError **error);

/* Removes one row, and keeps the end of its paragraph. */
void ht_reading_remove (HtReading *self, guint index);

/* Asks the layout whether @text, in @row, is a label. Sets @error if it does not say. */
gboolean ht_reading_is_label (HtReading *self, const HtRow *row, const char *text, GError **error);

/* Asks whether the rows are one board. Sets @error to @question if it does not say. */
gboolean ht_reading_is_one_board (HtReading *self, const char *question, GError **error);
