/* Finds the rows in brackets, as JSON, Python, C and MATLAB write them. */

#pragma once

#include "formats/grid/ht-row.h"

#define HT_MAX_DEPTH 16

typedef struct
{
  enum
  {
    HT_HOLDS_BOARD,
    HT_HOLDS_START,
    HT_HOLDS_OTHER
  } content;  /* by the nearest key */
  guint rank; /* 1 for a list, 2 for a list in a list, and so on; 0 for array() */
  gboolean has_key, has_lists;
} HtBracket;

typedef struct
{
  GPtrArray *rows;                    /* where it adds each HtRow, and a gap between boards */
  GString *piece;                     /* since the last bracket or row */
  guint line;                         /* where that began */
  HtBracket levels[HT_MAX_DEPTH + 1]; /* the first is the text outside */
  guint depth;
  guint n_rows; /* since the outermost bracket */
  gboolean has_other_table;
  GError *error; /* in the current line; it has ended the rows */
} HtNest;

/* Where in @text brackets begin that may hold rows, or NULL. */
const char *ht_nest_find (const char *text);

/* Reads @text until it has added a row, the outermost bracket closes, or the line ends. Returns the
 * rest of @text; or NULL at the end of the line. */
const char *ht_nest_read (HtNest *self, const char *text, guint line);
