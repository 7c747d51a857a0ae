#include "config.h"

#include "formats/text/ht-parsing.h"

#include <glib/gi18n.h>

#include "formats/text/ht-pattern.h"
#include "rules/colors/ht-flood.h"
#include "rules/colors/ht-regions.h"
#include "rules/duel/ht-duel.h"
#include "rules/mosaic/ht-mosaic.h"

gboolean
ht_fail (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (HT_FORMAT_ERROR, HT_FORMAT_ERROR_INVALID, format, args));
  va_end (args);
  return FALSE;
}

gboolean
ht_fail_on (GError **error, const char *format, const char *input)
{
  g_autofree char *excerpt = ht_excerpt (input);
  g_autoptr (GString) message = g_string_new (format);

  if (g_utf8_strchr (input, -1, HT_NOT_UTF8) != NULL)
    return ht_fail_encoding (error);
  g_string_replace (message, "%s", excerpt, 1);
  return ht_fail (error, "%s", message->str);
}

gboolean
ht_fail_unknown (GError **error, const char *input)
{
  return ht_fail_on (error, _ ("“%s” is not a puzzle in any format that Huetide knows."), input);
}

gboolean
ht_fail_cut_short (GError **error)
{
  return ht_fail (error, "%s", _ ("The puzzle is cut short."));
}

gboolean
ht_fail_encoding (GError **error)
{
  return ht_fail (
      error, "%s",
      _ ("This is not UTF-8 text, or it is cut off inside a character. Save the puzzle as UTF-8."));
}

gboolean
ht_fail_empty (GError **error, guint column)
{
  return ht_fail (error, _ ("Cell %u of the row is empty."), column + 1);
}

gboolean
ht_fail_header (GError **error, const char *word)
{
  return ht_fail_on (
      error, _ ("Huetide does not know “%s” in a header, which may ask for other rules."), word);
}

#define RULE_NAME "(?:wrap|tor[uo]|periodic|diagonal|hex|topology|neighbou?r)[a-z_-]*+"
#define USUAL_VALUE "[\"']?(?:false|no|off|null|square|[04])\\b"

gboolean
ht_check_no_rules (const char *text, GError **error)
{
  const char *rule =
      HT_FIND ("(?<![a-z])" RULE_NAME "[\"']? *+[:=] *+(?!$|" USUAL_VALUE ")"
               "|^start(?= *+[:=] *+\\(?(?!0[ ,]++0)(?:\\d++[ ,]++\\d|cent|bottom|top.?right))"
               "|^(?:\\d++ ?(?:x|×) ?\\d++[ ,;(]*+)?\\K" RULE_NAME "\\)?$",
               text);
  g_autofree char *word = rule != NULL ? g_strndup (rule, strcspn (rule, "\"':=) ")) : NULL;

  if (rule == NULL)
    return TRUE;
  ht_fail_header (error, word);
  if (error != NULL)
    (*error)->code = HT_FORMAT_ERROR_RULES;
  return FALSE;
}

/* A row may begin with a keycap, with a spreadsheet's "#DIV/0!", or with colors such as #ff0000. */
gboolean
ht_is_comment (const char *line)
{
  return line[*line == '"'] == '#'
         && !HT_MATCHES ("^\"?#(?:\u20e3|(?-i:[A-Z][A-Z/0!?]+)\"?[,;\\t]+[^,;\\t]"
                         "|[0-9a-f]{6}(?:[^#0-9a-z]++(?:#|$)|\",?$))",
                         line);
}

guint
ht_to_number (const char *text)
{
  return g_ascii_isdigit (*text) ? MIN (g_ascii_strtoull (text, NULL, 10), G_MAXINT) : 0;
}

gboolean
ht_read_whole_number (const char *text, guint *number)
{
  const char *rest = text + strspn (text, "0123456789");
  char *end;
  double value;

  *number = ht_to_number (text);
  if (rest == text || (*rest != '.' && g_ascii_strncasecmp (rest, "e+", 2) != 0))
    return rest > text && *rest == '\0';
  value = g_ascii_strtod (text, &end);
  *number = (guint) MIN (value, G_MAXINT);
  return *end == '\0' && value == *number;
}

gboolean
ht_parse_number (const char *text, guint *number, GError **error)
{
  return ht_read_whole_number (text, number)
         || ht_fail_on (error, _ ("Expected a number, but found “%s”."), text);
}

int
ht_symbol_value (char symbol)
{
  if (g_ascii_isalpha (symbol))
    return g_ascii_tolower (symbol) - 'a' + 10;
  return g_ascii_digit_value (symbol);
}

gboolean
ht_check_size (guint width, guint height, GError **error)
{
  if (MIN (width, height) >= 1 && MAX (width, height) <= HT_BOARD_MAX_SIDE)
    return TRUE;
  /* A reader stops before the end of a board that is too large, so its size is not known. */
  if (MAX (width, height) > HT_BOARD_MAX_SIDE)
    g_set_error (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE,
                 _ ("The board has a side of at least %u cells, but each must be from 1 to %u."),
                 MAX (width, height), HT_BOARD_MAX_SIDE);
  else
    g_set_error (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE,
                 _ ("The board is %u × %u, but each side must be from 1 to %u cells."), width,
                 height, HT_BOARD_MAX_SIDE);
  return FALSE;
}

gboolean
ht_check_row_width (guint width, guint expected, GError **error)
{
  return width == expected
         || ht_fail (error,
                     ngettext ("This row has %u cell, but the others have %u.",
                               "This row has %u cells, but the others have %u.", width),
                     width, expected);
}

gboolean
ht_check_colors (guint n_colors, guint max_colors, GError **error)
{
  if (n_colors <= max_colors)
    return TRUE;
  g_set_error (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE,
               ngettext ("The board has %u color, but the limit is %u.",
                         "The board has %u colors, but the limit is %u.", n_colors),
               n_colors, max_colors);
  return FALSE;
}

gboolean
ht_check_cell_count (guint width, guint height, gsize n_cells, GError **error)
{
  guint size = width * height;

  return n_cells == size
         || ht_fail (error,
                     ngettext ("A board of %u × %u needs %u cell, but this one has %zu.",
                               "A board of %u × %u needs %u cells, but this one has %zu.", size),
                     width, height, size, n_cells);
}

gboolean
ht_check_move_count (gsize n_moves, GError **error)
{
  if (n_moves <= HT_MAX_MOVES)
    return TRUE;
  g_set_error (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE,
               _ ("The game has more moves than the limit of %'u."), HT_MAX_MOVES);
  return FALSE;
}

gboolean
ht_check_shape (const HtBoard *board, GError **error)
{
  const HtGrid grid = ht_board_get_grid (board);

  if (!ht_board_has_cell (board, board->start))
    return ht_fail (error, "%s", _ ("The start is not on a cell of the board."));
  if (!ht_grid_is_connected (&grid, board->start))
    return ht_fail (
        error, "%s",
        board->anywhere
            ? _ ("The board is in several pieces, which could never join.")
            : _ ("Some cells are cut off from the start, so the flood could never reach them."));
  return !board->anywhere || ht_regions_count (board) <= HT_MOSAIC_MAX_REGIONS
         || ht_fail (error, _ ("A Mosaic can have at most %u regions, and this one has %u."),
                     HT_MOSAIC_MAX_REGIONS, ht_regions_count (board));
}

gboolean
ht_check_duel (const HtBoard *board, GError **error)
{
  if (board->anywhere)
    return ht_fail (error, "%s", _ ("A Mosaic cannot be played as a duel."));
  return ht_duel_can_use (board)
         || ht_fail (
             error, "%s",
             _ ("A duel needs three colors or more, and different ones bottom left and top right."));
}

/* Reads symbols into colors below @n_colors. */
static gboolean
parse_colors (const char *symbols, guint first, guint n_colors, guint8 *colors, GError **error)
{
  for (gsize i = 0; symbols[i] != '\0'; i++)
    {
      int color = ht_symbol_value (symbols[i]) - (int) first;

      if (color < 0 || color >= (int) n_colors)
        {
          g_autofree char *symbol = g_strndup (symbols + i, g_utf8_skip[(guchar) symbols[i]]);

          return ht_fail_on (error, _ ("“%s” is not one of this board’s colors."), symbol);
        }
      colors[i] = color;
    }
  return TRUE;
}

HtBoard *
ht_parse_cells (const char *cells,
                guint width,
                guint height,
                guint n_colors,
                guint first,
                GError **error)
{
  gsize length = strlen (cells);
  g_autofree guint8 *colors = g_malloc0 (length + 1);
  HtBoard *board;

  if (!ht_check_size (width, height, error)
      || !ht_check_colors (n_colors, HT_BOARD_MAX_COLORS, error)
      || !parse_colors (cells, first, n_colors > 0 ? n_colors : HT_BOARD_MAX_COLORS, colors, error)
      || !ht_check_cell_count (width, height, length, error))
    return NULL;

  board = ht_board_new (width, height, MAX (n_colors, 2));
  for (gsize cell = 0; cell < length; cell++)
    {
      board->cells[cell] = colors[cell];
      board->n_colors = MAX (board->n_colors, colors[cell] + 1U);
    }
  return board;
}

gboolean
ht_parse_moves (HtParGame *game, const char *moves, guint first, guint played, GError **error)
{
  if (!ht_check_move_count (strlen (moves), error))
    return FALSE;
  g_byte_array_set_size (game->moves, strlen (moves));
  game->played = played;
  return parse_colors (moves, first, game->board->n_colors, game->moves->data, error)
         && ht_check_moves (game, error);
}

gboolean
ht_check_moves (const HtParGame *game, GError **error)
{
  guint legal = ht_flood_count_legal (game->board, game->moves->data, game->moves->len);

  if (game->played > game->moves->len)
    return ht_fail (error, _ ("The game stands at move %u, but lists only %u."), game->played,
                    game->moves->len);
  if (legal == game->moves->len)
    return TRUE;
  if (ht_flood_is_solution (game->board, game->moves->data, legal))
    return ht_fail (error, _ ("Move %u comes after the board is flooded."), legal + 1);
  return ht_fail (error, _ ("Move %u repeats the current color."), legal + 1);
}

char *
ht_print_colors (const guint8 *colors, guint n)
{
  char *text = g_strnfill (n, '.');

  for (guint i = 0; i < n; i++)
    if (colors[i] != HT_HOLE)
      text[i] = HT_SYMBOLS[colors[i]];
  return text;
}
