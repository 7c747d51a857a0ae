/* The cells of a grid, which may be digits, letters, words or emoji, and the colors they stand for.
 */

#pragma once

#include "formats/text/ht-puzzle.h"

typedef enum
{
  HT_CELL_NUMBER = 1 << 0,
  HT_CELL_COLOR = 1 << 1, /* by its name, as #rrggbb or :name:, or as a colored square */
  HT_CELL_LETTER = 1 << 2,
  HT_CELL_WORD = 1 << 3,
  HT_CELL_EMOJI = 1 << 4,
  HT_CELL_MARK = 1 << 5, /* one character of punctuation */
  HT_CELL_NONE = 1 << 6, /* it cannot be a cell */
  HT_CELL_PLAIN = HT_CELL_NUMBER | HT_CELL_COLOR
} HtCellKinds;

HtCellKinds ht_cell_get_kind (const char *cell);
gboolean ht_cell_is_color (const char *cell);

/* Whether it has two letters together, and is no mark of a missing value such as NaN. */
gboolean ht_cell_has_word (const char *cell);

/* A whole number that is small enough to be exact. */
gboolean ht_cell_to_number (const char *cell, guint *number);

/* The different cells of some rows. Case and the form of a number make no difference. */
typedef struct
{
  GHashTable *set;        /* of their folded forms */
  gboolean has_byte[256]; /* for speed: the cells of one byte, as they came */
  guint size;
  HtCellKinds kinds;
  guint highest;     /* of its numbers */
  gboolean is_latin; /* all its letters are from a to z */
  gboolean has_words, has_capitals, has_small_letters;
} HtAlphabet;

/* @cells may be NULL. Clear the result. */
HtAlphabet ht_alphabet_of (const GPtrArray *cells);
void ht_alphabet_clear (HtAlphabet *self);

void ht_alphabet_add (HtAlphabet *self, const char *cell);
gboolean ht_alphabet_has (const HtAlphabet *self, const char *cell);
guint ht_alphabet_count_known (const HtAlphabet *self, const GPtrArray *cells);

/* @cells are row by row, and fill the board. The caller owns the result. */
HtPuzzle *
ht_cells_to_puzzle (const GPtrArray *cells, guint width, guint max_colors, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HtAlphabet, ht_alphabet_clear)
