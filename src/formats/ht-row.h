/* One line of a grid, split into cells. */

#pragma once

#include <glib.h>

typedef struct
{
  guint line;
  char *text;
  gboolean separated; /* by spaces, tabs, commas or semicolons; else each character is a cell */
  guint indent;       /* empty cells before the first */
  guint n_cells;
  GPtrArray *cells; /* no more than a board can have, even if n_cells is higher */
} HtRow;

/* Whether @text has nothing but separators and quotes. */
gboolean ht_row_is_blank (const char *text);

/* The caller owns the result. */
HtRow *ht_row_new (const char *text, guint line);
void ht_row_free (HtRow *self);

/* The side of the square that its cells would fill, or 0. */
guint ht_row_get_square_side (const HtRow *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtRow, ht_row_free)
