/* One row of a grid, or a line that might be one, split into cells. */

#pragma once

#include <glib.h>

typedef enum
{
  HT_CELL_NUMBER = 1 << 0,
  HT_CELL_COLOR = 1 << 1, /* by its name, or as a colored square */
  HT_CELL_LETTER = 1 << 2,
  HT_CELL_WORD = 1 << 3,
  HT_CELL_EMOJI = 1 << 4,
  HT_CELL_MARK = 1 << 5, /* one character of punctuation */
  HT_CELL_NONE = 1 << 6, /* it cannot be a cell */
} HtCellKinds;

typedef enum
{
  HT_ROW_LINE,
  HT_ROW_LIST,   /* in brackets that are in no others */
  HT_ROW_MATRIX, /* in nested brackets, or known for another reason to have no label or header */
} HtRowOrigin;

typedef struct
{
  guint line;
  HtRowOrigin origin;
  char *text;         /* only the start of a very long one */
  gboolean separated; /* else each character is a cell */
  guint indent;       /* empty cells before the first */
  guint n_cells;
  GPtrArray *cells; /* no more than a board can have, even if n_cells is higher */

  HtCellKinds kinds;
  gboolean is_rule;  /* such as "-----" */
  gboolean is_wordy; /* by itself, it would be prose */
  gboolean is_last;  /* of its paragraph */
} HtRow;

/* Whether @text has nothing but separators and quotes. */
gboolean ht_row_is_blank (const char *text);

/* The caller owns the result. */
HtRow *ht_row_new (const char *text, guint line, HtRowOrigin origin);
void ht_row_free (HtRow *self);

/* The kind of a cell whose row does not matter. */
HtCellKinds ht_cell_get_kind (const char *cell);

const char *ht_row_get_cell (const HtRow *self, guint index);
HtCellKinds ht_row_get_kind (const HtRow *self, guint index);
void ht_row_remove_cell (HtRow *self, guint index);

/* Whether it has only numbers and colors. */
gboolean ht_row_is_plain (const HtRow *self);

/* Whether it is a run of capital letters, as few words are. */
gboolean ht_row_is_capitals (const HtRow *self);

/* Adds its cells, folded, to the set @symbols. */
void ht_row_collect (const HtRow *self, GHashTable *symbols);

/* How many of its cells are among @symbols. */
guint ht_row_count_known (const HtRow *self, GHashTable *symbols);
guint ht_row_count_symbols (const HtRow *self);

/* The side of the square that its cells would fill, or 0. */
guint ht_row_get_square_side (const HtRow *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtRow, ht_row_free)
