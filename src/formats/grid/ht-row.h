/* One line of a text, split into the cells that it would have as a row of a board. */

#pragma once

#include "formats/grid/ht-cells.h"

#define HT_DATE "\\d{4}-\\d\\d-\\d\\d|\\d\\d?([./])\\d\\d?\\1\\d{4}|\\d\\d?:\\d\\d"

/* What a line is by itself, from the most like a row to the least. */
typedef enum
{
  HT_ROW_PLAIN,   /* numbers and colors */
  HT_ROW_SYMBOLS, /* any other cells, or damaged ones */
  HT_ROW_WORD,    /* no separators, and letters that could spell one */
  HT_ROW_TEXT,    /* words between separators, a capitalized word, or a date */
  HT_ROW_COMMENT,
  HT_ROW_RULE, /* such as "-----" */
  HT_ROW_BARE, /* only separators */
  HT_ROW_GAP,  /* an empty line, or the end of brackets */
  HT_ROW_END   /* of the text, or where an exact form begins */
} HtRowType;

typedef enum
{
  HT_FROM_LINE,
  HT_FROM_LIST,   /* in brackets that are in no others */
  HT_FROM_MATRIX, /* in nested brackets, or known for another reason to be no label */
} HtRowOrigin;

typedef struct
{
  HtRowType type;
  HtRowOrigin origin;
  guint line;
  char *text;     /* only the start of a very long one */
  char separator; /* or 0 if each character is a cell */
  guint indent;   /* empty cells before the first */
  guint width;
  GPtrArray *cells; /* no more than a board can have, even if the width is higher */
  HtCellKinds kinds;
  gboolean has_comment; /* above it */
} HtRow;

/* The caller owns the result. */
HtRow *ht_row_new (const char *text, guint line, HtRowOrigin origin);
void ht_row_free (HtRow *self);

/* Whether @text has nothing but separators and quotes. */
gboolean ht_row_is_blank (const char *text);

/* Whether both have as many cells, split in the same way. */
gboolean ht_row_fits (const HtRow *self, const HtRow *other);

void ht_row_swap (HtRow *self, HtRow *other);
void ht_row_remove_cell (HtRow *self, guint index);

/* The side of the square that its cells would fill, or 0. */
guint ht_row_get_square_side (const HtRow *self);

static inline const HtRow *
ht_rows_get (const GPtrArray *rows, guint index)
{
  return rows->pdata[index];
}

/* The symbols of the rows from @first up to @end, but for those of one @column. Clear the result.
 */
HtAlphabet ht_rows_collect (const GPtrArray *rows, guint first, guint end, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtRow, ht_row_free)
