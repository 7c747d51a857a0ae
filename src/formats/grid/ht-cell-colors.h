/* Turns the cells of a grid, which may be digits, letters, words or emoji, into colors. */

#pragma once

#include "formats/text/ht-puzzle.h"

/* A common color's name or its colored square. */
gboolean ht_symbol_is_color_name (const char *symbol);

/* A whole number that is small enough to be exact. */
gboolean ht_symbol_to_number (const char *symbol, guint *number);

/* The form under which two spellings are the same symbol. The caller owns it. */
char *ht_symbol_fold (const char *symbol);

/* A set of folded symbols. The caller owns it. */
GHashTable *ht_symbols_new (void);
gboolean ht_symbols_contain (GHashTable *symbols, const char *symbol);

/* @cells are row by row, and fill the board. The caller owns the result. */
HtPuzzle *
ht_symbols_to_puzzle (const GPtrArray *cells, guint width, guint max_colors, GError **error);
