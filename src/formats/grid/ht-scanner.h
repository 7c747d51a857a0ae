/* Takes the markup off lines, and keeps them as rows for as long as the reader looks ahead. */

#pragma once

#include "formats/grid/ht-nest.h"
#include "formats/text/ht-lines.h"

typedef struct
{
  HtLines *lines;
  GPtrArray *rows;
  HtNest nest;
  enum
  {
    HT_AT_LINE_START,
    HT_IN_BRACKETS,
    HT_IN_SEMICOLON_ROWS
  } place;

  gboolean after_comment;
  gboolean is_at_exact_form; /* in the current line. Read past it, and unset this */
  GError *error;             /* in the current line; it has ended the rows */
  char *commented_id;        /* the first game ID in a comment, and its line */
  guint comment_line;
} HtScanner;

/* Takes @lines. Clear the result. */
HtScanner ht_scanner_start (HtLines *lines);
void ht_scanner_clear (HtScanner *self);

/* Reads no further than it must. Past the last row it gives one of HT_ROW_END. */
const HtRow *ht_scanner_peek (HtScanner *self, guint index);
