/* What the formats have in common: numbers, runs of cells and moves, and the limits on them.
 *
 * Each function that fails sets an HT_FORMAT_ERROR. The caller owns all results. */

#pragma once

#include "formats/text/ht-characters.h"
#include "rules/par/ht-par-game.h"

#define HT_SYMBOLS "0123456789abcdefghijklmnopqrstuvwxyz"
#define HT_FORMAT_ERROR (g_quark_from_static_string ("ht-format-error"))

/* The messages are translated, and meant for the player. */
typedef enum
{
  HT_FORMAT_ERROR_INVALID,
  HT_FORMAT_ERROR_TOO_LARGE,
  HT_FORMAT_ERROR_AMBIGUOUS, /* could be one board, or several */
  HT_FORMAT_ERROR_LABEL,     /* a row or a column could be cells, or a label */
  HT_FORMAT_ERROR_RULES,     /* the text asks for other rules, perhaps for all its boards */
} HtFormatError;

/* Sets HT_FORMAT_ERROR_INVALID, and returns FALSE. */
gboolean ht_fail (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same, for a message whose one %s quotes the player's @input, unless that was not UTF-8. */
gboolean ht_fail_on (GError **error, const char *format, const char *input);

/* The same, for @input that is no puzzle at all. */
gboolean ht_fail_unknown (GError **error, const char *input);
gboolean ht_fail_cut_short (GError **error);
gboolean ht_fail_encoding (GError **error);
gboolean ht_fail_empty (GError **error, guint column);

/* The same, for a @word in a header that may ask for other rules. */
gboolean ht_fail_header (GError **error, const char *word);

/* Fails if @text, which is otherwise left out, asks for other rules: "wrap: true". */
gboolean ht_check_no_rules (const char *text, GError **error);

gboolean ht_is_comment (const char *line);

/* The digits with which @text begins, or 0. A huge number reads as G_MAXINT. */
guint ht_to_number (const char *text);

/* Reads all of @text as a number, also as a spreadsheet may write it: "03", "3.0" or "3E+00". */
gboolean ht_read_whole_number (const char *text, guint *number);
gboolean ht_parse_number (const char *text, guint *number, GError **error);

/* The value of a digit or a letter in base 36, or -1. */
int ht_symbol_value (char symbol);

gboolean ht_check_size (guint width, guint height, GError **error);
gboolean ht_check_row_width (guint width, guint expected, GError **error);
gboolean ht_check_colors (guint n_colors, guint max_colors, GError **error);
gboolean ht_check_cell_count (guint width, guint height, gsize n_cells, GError **error);
gboolean ht_check_move_count (gsize n_moves, GError **error);

/* Checks that the start is a cell, and that all cells are connected. */
gboolean ht_check_shape (const HtBoard *board, GError **error);

/* Checks that @board can be a duel. */
gboolean ht_check_duel (const HtBoard *board, GError **error);

/* Reads one symbol for each cell, where @first is the value of color 0. With @n_colors 0, the
 * board has as many colors as its cells need. */
HtBoard *ht_parse_cells (const char *cells,
                         guint width,
                         guint height,
                         guint n_colors,
                         guint first,
                         GError **error);

/* Reads one symbol for each move into @game, of which @played have been played. */
gboolean
ht_parse_moves (HtParGame *game, const char *moves, guint first, guint played, GError **error);

/* Checks that the moves of @game can be played. */
gboolean ht_check_moves (const HtParGame *game, GError **error);

/* One symbol for each color, from '0', and '.' for a hole. */
char *ht_print_colors (const guint8 *colors, guint n);
