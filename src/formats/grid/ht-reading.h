/* What the parts of the grid reader share: the rows ahead, the question of two readings, and the
 * making of a board. A function that fails sets the error and its line. */

#pragma once

#include "formats/grid/ht-nest.h"
#include "formats/text/ht-lines.h"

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
  HtStart start;
  guint max_colors;
  gboolean anywhere;

  HtLines *lines;
  GPtrArray *rows; /* without their markup, for as long as the reader looks ahead */
  HtNest nest;
  enum
  {
    HT_AT_LINE_START,
    HT_IN_BRACKETS,
    HT_IN_SEMICOLON_ROWS
  } place;
  gboolean after_comment;
  gboolean is_at_exact_form; /* in the current line. Read past it, and unset this */

  GError *error;
  guint line; /* of the last puzzle or error */
  guint n_read;

  char *commented_id; /* the first game ID in a comment, and its line */
  guint comment_line;
  char *skipped; /* the first text that was left out, and its line */
  guint skipped_line;

  /* The last board. */
  HtAlphabet symbols;
  guint line_width; /* if it was on one line, and no gap has come since */
  gboolean had_header;
  gboolean was_split; /* from another, by a rule or the like */
} HtReading;

/* Takes @lines. Clear the result. */
HtReading ht_reading_start (HtLines *lines, HtLayout layout, HtStart start, guint max_colors);
void ht_reading_clear (HtReading *self);

/* Reads no further than it must. Past the last row it gives one of HT_ROW_END. */
const HtRow *ht_reading_peek (HtReading *self, guint index);

/* The index of the first row from @index on that is not empty, unless there are very many. */
guint ht_reading_pass_gaps (HtReading *self, guint index);

void ht_reading_drop (HtReading *self, guint n_rows);

/* For the first @n_rows, which are left out. It fails on what looks like a damaged game ID, or
 * names other rules. */
gboolean ht_reading_check_prose (HtReading *self, guint n_rows);

/* Checks them, and drops them. Returns TRUE, for a caller that says whether it has moved on. */
gboolean ht_reading_skip (HtReading *self, guint n_rows);

/* Both ask the layout, and fail if that does not say. */
gboolean ht_reading_is_label (HtReading *self, guint line, const char *text);
gboolean ht_reading_is_one_board (HtReading *self, guint line, const char *question);

/* Whether @rows are all cells, and equally long. */
gboolean ht_reading_check (HtReading *self, const GPtrArray *rows);

/* Lays the cells of @rows out in @width columns. The caller owns the result. */
HtPuzzle *ht_reading_make (HtReading *self, const GPtrArray *rows, guint width);
