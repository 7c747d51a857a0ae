#include "formats/grid/ht-row.h"

#include "formats/grid/ht-cell-colors.h"
#include "formats/text/ht-characters.h"
#include "formats/text/ht-pattern.h"
#include "rules/ht-board.h"

#define PADDING " \t\"'`"
#define BLANK PADDING ",;"
#define MAX_CELLS (HT_BOARD_MAX_SIDE * HT_BOARD_MAX_SIDE)
#define MAX_CELL_BYTES 100
#define MAX_TEXT_CHARACTERS 4096

/* One character repeated, or a line of a table: in Markdown, in ASCII or in box characters. */
#define REPEATED "([-=_*~])(?: *+\\1){2,}+"
#define MARKDOWN_RULE "(?=.*-)(?=.*\\|)\\|?(?:[ :]*+-++[ :]*+(?:\\||$))++|\\|(?: ++\\|)++"
#define ASCII_RULE "[+|]?(?: *+(?:-{3,}+|={3,}+) *+(?:[+|]|$))++|\\+(?:-\\+){2,}+"
#define BOX_RULE "(?=.*(?:─|━|═))(?:[ \\t]|\\xe2[\\x94\\x95].)++"
#define RULE "^(?:" REPEATED "|" MARKDOWN_RULE "|" ASCII_RULE "|" BOX_RULE ")$"

/* Bars that separate: beside spaces, around words and numbers, after each character, or as a frame.
 */
#define BARS                                                                                       \
  "[ \\t]|^\\|?(?:-?(?:[0-9a-z\\x80-\\xff]|[#*]\\xe2)++(?:\\||$))++$"                              \
  "|^(?=.*[0-9a-z])(?:\\|?(?:[^|]\\|){2,}+[^|]?|\\|[^|]++\\|)$"

gboolean
ht_row_is_blank (const char *text)
{
  return text[strspn (text, BLANK)] == '\0';
}

static gboolean
is_alnum (const char *text)
{
  return g_unichar_isalnum (g_utf8_get_char (text));
}

static HtCellKinds
get_character_kind (const char *cell)
{
  gunichar c = g_utf8_get_char (cell);

  /* A row that began with # would be taken for a comment, so no cell may be one. */
  if (c < 0x80 && cell[1] == '\0')
    return g_ascii_isdigit (*cell)               ? HT_CELL_NUMBER
           : g_ascii_isalpha (*cell)             ? HT_CELL_LETTER
           : g_ascii_isgraph (*cell) && c != '#' ? HT_CELL_MARK
                                                 : HT_CELL_NONE;
  if (ht_symbol_is_color_name (cell))
    return HT_CELL_COLOR;
  if (g_unichar_isalpha (c))
    return HT_CELL_LETTER;
  if (g_unichar_iscntrl (c) || c == 0x2026)
    return HT_CELL_NONE;
  return g_unichar_type (c) >= G_UNICODE_CONNECT_PUNCTUATION
                 && g_unichar_type (c) <= G_UNICODE_OPEN_PUNCTUATION && c >= 0x80
             ? HT_CELL_MARK
             : HT_CELL_EMOJI;
}

HtCellKinds
ht_cell_get_kind (const char *cell)
{
  const char *last = cell;
  guint number;

  if (ht_is_one_character (cell))
    return get_character_kind (cell);
  if (ht_symbol_to_number (cell + (*cell == '-'), &number))
    return HT_CELL_NUMBER;
  if (ht_symbol_is_color_name (cell))
    return HT_CELL_COLOR;
  if (*cell == '#' && HT_MATCHES ("^#[0-9a-f]{6}$", cell))
    return HT_CELL_WORD;

  for (const char *p = cell; *p != '\0'; p = ht_character_end (p))
    {
      if (!g_unichar_isgraph (g_utf8_get_char (p)) || strchr ("#,<>[](){}|\"", *p) != NULL)
        return HT_CELL_NONE;
      last = p;
    }
  return is_alnum (cell) && is_alnum (last) && last - cell < MAX_CELL_BYTES - 1 ? HT_CELL_WORD
                                                                                : HT_CELL_NONE;
}

const char *
ht_row_get_cell (const HtRow *self, guint index)
{
  return self->cells->pdata[index];
}

/* Punctuation is part of a cell where its neighbors have the same: "[1] [2]", "@@ ++". */
static gboolean
is_framed_like (const char *cell, const char *other)
{
  const char *end = cell + strlen (cell) - 1;

  if (end <= cell || *other == '\0' || !g_ascii_ispunct (*cell) || !g_ascii_ispunct (*end)
      || HT_MATCHES ("[\\x01- #\\x7f]|\\.\\.\\.", cell))
    return FALSE;
  return (*cell == *other && *end == other[strlen (other) - 1])
         || (cell[2] == '\0' && cell[0] == cell[1] && other[0] == other[1]);
}

HtCellKinds
ht_row_get_kind (const HtRow *self, guint index)
{
  const char *cell = ht_row_get_cell (self, index);
  HtCellKinds kind = ht_cell_get_kind (cell);

  if (!self->separated)
    return kind;
  if (kind == HT_CELL_MARK && strchr ("[](){}|", *cell) != NULL)
    return HT_CELL_NONE;
  if (kind == HT_CELL_NONE && self->cells->len > 1
      && is_framed_like (cell, ht_row_get_cell (self, index == 0 ? 1 : 0)))
    return HT_CELL_WORD;
  return kind;
}

static gboolean
is_wordy (const HtRow *self, guint n_plain)
{
  gboolean is_mixed = (self->kinds & (HT_CELL_NUMBER | HT_CELL_LETTER)) != 0
                      && (self->kinds & (HT_CELL_MARK | HT_CELL_EMOJI | HT_CELL_NONE)) != 0;

  if (ht_row_is_plain (self))
    return FALSE;
  if (self->separated && self->n_cells > HT_BOARD_MAX_SIDE)
    return ht_row_count_symbols (self) > HT_BOARD_MAX_COLORS && n_plain < self->cells->len;
  if (self->separated)
    return (self->kinds & HT_CELL_WORD) != 0
           || ((self->kinds & HT_CELL_NONE) != 0 && 2 * n_plain <= self->n_cells);

  /* A long line of few symbols is a board, and a stray character in it is damage. */
  if (self->n_cells >= HT_BOARD_MAX_SIDE)
    return is_mixed && ht_row_count_symbols (self) > 2 * HT_PALETTE_SIZE;
  return is_mixed || HT_MATCHES ("(?-i)^[A-Z][a-z]+$", self->text)
         || ((self->kinds & HT_CELL_LETTER) != 0 && 3 * ht_row_count_symbols (self) > self->n_cells
             && !HT_MATCHES ("^(?:[0-9a-j]+|[rygbpo]+)$", self->text));
}

static void
classify (HtRow *self)
{
  guint n_plain = 0;

  self->kinds = 0;
  for (guint i = 0; i < self->cells->len; i++)
    {
      HtCellKinds kind = ht_row_get_kind (self, i);

      self->kinds |= kind;
      n_plain += kind == HT_CELL_NUMBER || kind == HT_CELL_COLOR;
    }
  self->is_wordy = is_wordy (self, n_plain);
}

/* Adds what lies between @start and @end, without spaces and quotes around it. */
static void
add_cell (HtRow *self, const char *start, const char *end)
{
  while (start < end && strchr (PADDING, *start) != NULL)
    start++;
  while (start < end && strchr (PADDING, end[-1]) != NULL)
    end--;
  if (end - start > MAX_CELL_BYTES + 4)
    end = g_utf8_find_next_char (start + MAX_CELL_BYTES, NULL);
  if (self->n_cells++ < MAX_CELLS)
    g_ptr_array_add (self->cells, g_strndup (start, end - start));
}

/* With a @separator of 0, each character is a cell. */
static void
split (HtRow *self, const char *text, char separator)
{
  self->separated = separator != '\0';
  for (const char *start = text, *end; *start != '\0';
       start = end + (self->separated && *end != '\0'))
    {
      end = self->separated ? start + strcspn (start, (const char[]){ separator, '\0' })
                            : ht_character_end (start);
      /* Spaces come in runs; other separators one for each cell. */
      if (end > start || separator != ' ')
        add_cell (self, start, end);
    }
}

/* Makes semicolons of the bars of a table. A row without separators may have bars as a color. */
static void
unframe (GString *text)
{
  g_string_replace (text, "│", "|", 0);
  if (strchr (text->str, '|') == NULL || !HT_MATCHES (BARS, text->str))
    return;
  if (text->str[0] == '|')
    g_string_erase (text, 0, 1);
  g_strdelimit (text->str, "|", ';');
}

static char
choose_separator (const char *text, HtRowOrigin origin)
{
  /* Between semicolons, a comma is a decimal one. */
  for (const char *separator = ";,\t "; *separator != '\0'; separator++)
    if (strchr (text, *separator) != NULL)
      return *separator;
  return origin != HT_ROW_LINE || ht_symbol_is_color_name (text) ? ' ' : '\0';
}

HtRow *
ht_row_new (const char *text, guint line, HtRowOrigin origin)
{
  HtRow *self = g_new0 (HtRow, 1);
  g_autoptr (GString) plain = g_string_new (text);
  const char *start;

  self->line = line;
  self->origin = origin;
  self->is_rule = !g_ascii_isalnum (*text) && origin == HT_ROW_LINE && HT_MATCHES (RULE, text);
  if (!self->is_rule)
    unframe (plain);
  while (plain->len > 0 && strchr (BLANK, plain->str[plain->len - 1]) != NULL)
    g_string_truncate (plain, plain->len - 1);
  for (start = plain->str; *start != '\0' && strchr (BLANK, *start) != NULL; start++)
    self->indent += *start == ',' || *start == ';';

  self->cells = g_ptr_array_new_with_free_func (g_free);
  split (self, start, choose_separator (start, origin));
  if (!self->separated)
    text = start;
  self->text = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_TEXT_CHARACTERS));
  self->is_rule |= self->n_cells == 0;
  classify (self);
  return self;
}

void
ht_row_free (HtRow *self)
{
  g_ptr_array_unref (self->cells);
  g_free (self->text);
  g_free (self);
}

void
ht_row_remove_cell (HtRow *self, guint index)
{
  g_ptr_array_remove_index (self->cells, index);
  self->n_cells--;

  /* All that followed a label may be a row without separators. */
  if (self->n_cells == 1 && self->separated && ht_row_get_kind (self, 0) != HT_CELL_COLOR)
    {
      g_autofree char *cell = g_ptr_array_steal_index (self->cells, 0);

      self->n_cells = 0;
      split (self, cell, '\0');
    }
  classify (self);
}

gboolean
ht_row_is_capitals (const HtRow *self)
{
  return HT_MATCHES ("(?-i)^[A-Z]++$", self->text);
}

gboolean
ht_row_is_plain (const HtRow *self)
{
  return (self->kinds & ~(HT_CELL_NUMBER | HT_CELL_COLOR)) == 0;
}

void
ht_row_collect (const HtRow *self, GHashTable *symbols)
{
  for (guint i = 0; i < self->cells->len; i++)
    if (!g_hash_table_contains (symbols, ht_row_get_cell (self, i)))
      g_hash_table_add (symbols, ht_symbol_fold (ht_row_get_cell (self, i)));
}

guint
ht_row_count_known (const HtRow *self, GHashTable *symbols)
{
  guint n = 0;

  for (guint i = 0; i < self->cells->len; i++)
    n += ht_symbols_contain (symbols, ht_row_get_cell (self, i));
  return n;
}

guint
ht_row_count_symbols (const HtRow *self)
{
  g_autoptr (GHashTable) symbols = ht_symbols_new ();

  ht_row_collect (self, symbols);
  return g_hash_table_size (symbols);
}

guint
ht_row_get_square_side (const HtRow *self)
{
  guint side = 1;

  while (side * side < self->n_cells)
    side++;
  return side * side == self->n_cells ? side : 0;
}
