/* Takes the markup off lines, and tells rows from gaps, comments and game IDs. */

#pragma once

#include "formats/grid/ht-row.h"
#include "formats/text/ht-lines.h"

typedef enum
{
  HT_TOKEN_ROW,
  HT_TOKEN_GAP, /* a paragraph ends */
  HT_TOKEN_ID,  /* the current line has a game ID, or begins a saved game */
  HT_TOKEN_END
} HtToken;

typedef struct _HtScanner HtScanner;

/* @lines must outlive the result, which the caller owns. */
HtScanner *ht_scanner_new (HtLines *lines);
void ht_scanner_free (HtScanner *self);

/* The caller owns the @row of HT_TOKEN_ROW, and has to read past an HT_TOKEN_ID. An error comes
 * with HT_TOKEN_END, and is in the current line. */
HtToken ht_scanner_next (HtScanner *self, HtRow **row, GError **error);

/* The first comment that had a game ID, or NULL. It keeps its line number. */
const char *ht_scanner_get_commented_id (const HtScanner *self, guint *line);
