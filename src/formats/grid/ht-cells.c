#include "formats/grid/ht-cells.h"

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

#define NO_COLOR G_MAXUINT
#define MAX_WORD_BYTES 100
#define MISSING "^(?:nan|null|none|n/a|#[a-z/0]++[!?]?)$"

/* Part of the format, so never translated. They begin in the order of the palette. */
static const char *const names[][2] = {
  { "red", "🟥" },    { "yellow", "🟨" }, { "green", "🟩" },
  { "blue", "🟦" },   { "purple", "🟪" }, { "sky" },
  { "orange", "🟧" }, { "pink" },           { "brown", "🟫" },
  { "cream", "⬜" },     { "black", "⬛" },     { "white" },
  { "gray", "grey" },   { "cyan" },           { "magenta" },
  { "violet" },         { "teal" },           { "lime" },
  { "navy" },
};

/* Most cells are one byte. For any other it is 0. */
static guchar
get_only_byte (const char *cell)
{
  return *cell != '\0' && cell[1] == '\0' ? *cell : 0;
}

static guint
find_name (const char *cell)
{
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (cell, names[i][0]) == 0
        || (names[i][1] != NULL && g_ascii_strcasecmp (cell, names[i][1]) == 0))
      return i;
  return NO_COLOR;
}

gboolean
ht_cell_is_color (const char *cell)
{
  return find_name (cell) != NO_COLOR
         || (g_ascii_ispunct (*cell) && HT_MATCHES ("^(?:#[0-9a-f]{6}|:[a-z_]{3,}+:)$", cell));
}

gboolean
ht_cell_has_word (const char *cell)
{
  for (const char *p = cell; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalpha (g_utf8_get_char (p))
        && g_unichar_isalpha (g_utf8_get_char (g_utf8_next_char (p))))
      return !HT_MATCHES (MISSING, cell);
  return FALSE;
}

gboolean
ht_cell_to_number (const char *cell, guint *number)
{
  /* Between semicolons, a spreadsheet may write a decimal comma. */
  return (ht_read_whole_number (cell, number)
          || (strchr (cell, ',') != NULL && HT_MATCHES ("^\\d++,0++$", cell)))
         && *number < G_MAXINT;
}

static HtCellKinds
get_character_kind (gunichar c)
{
  if (g_unichar_isalpha (c))
    return HT_CELL_LETTER;
  if ((!g_unichar_isgraph (c) && g_unichar_isdefined (c)) || c == 0x2026 || c == HT_NOT_UTF8)
    return HT_CELL_NONE;
  return c < 0x80
                 || (g_unichar_type (c) >= G_UNICODE_CONNECT_PUNCTUATION
                     && g_unichar_type (c) <= G_UNICODE_OPEN_PUNCTUATION)
             ? HT_CELL_MARK
             : HT_CELL_EMOJI;
}

HtCellKinds
ht_cell_get_kind (const char *cell)
{
  const char *last = cell;
  guint number;

  if (g_ascii_isdigit (get_only_byte (cell)))
    return HT_CELL_NUMBER;

  if (ht_cell_to_number (cell + (*cell == '-'), &number))
    return HT_CELL_NUMBER;
  if (*cell != '\0' && cell[1] != '\0' && ht_cell_is_color (cell))
    return HT_CELL_COLOR;
  /* A keycap begins with a digit or a mark. */
  if (ht_is_one_character (cell))
    return (guchar) *cell < 0x80 && cell[1] != '\0' && !g_ascii_isalpha (*cell)
               ? HT_CELL_EMOJI
               : get_character_kind (g_utf8_get_char (cell));

  for (const char *p = cell; *p != '\0'; last = p, p = ht_character_end (p))
    if (get_character_kind (g_utf8_get_char (p)) == HT_CELL_NONE || p - cell >= MAX_WORD_BYTES
        || strchr ("#,<>[](){}|\"", *p) != NULL)
      return HT_CELL_NONE;
  return g_unichar_isalnum (g_utf8_get_char (cell)) && g_unichar_isalnum (g_utf8_get_char (last))
                 && !HT_MATCHES (MISSING, cell)
             ? HT_CELL_WORD
             : HT_CELL_NONE;
}

static char *
fold (const char *cell)
{
  g_autofree char *folded = NULL;
  guint number;

  if (*cell == '\0' || cell[1] == '\0')
    return g_ascii_strdown (cell, -1);
  if (ht_cell_to_number (cell, &number))
    return g_strdup_printf ("%u", number);
  folded = g_utf8_casefold (cell, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT_COMPOSE);
}

HtAlphabet
ht_alphabet_of (const GPtrArray *cells)
{
  HtAlphabet self = { g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                      .is_latin = TRUE };

  for (guint i = 0; cells != NULL && i < cells->len; i++)
    ht_alphabet_add (&self, cells->pdata[i]);
  return self;
}

void
ht_alphabet_clear (HtAlphabet *self)
{
  g_clear_pointer (&self->set, g_hash_table_unref);
}

void
ht_alphabet_add (HtAlphabet *self, const char *cell)
{
  const guchar byte = get_only_byte (cell);
  HtCellKinds kind;
  guint number;

  if (self->has_byte[byte])
    return;
  self->has_byte[byte] = byte != 0;

  for (const char *p = cell; *p != '\0'; p = g_utf8_next_char (p))
    {
      self->has_capitals |= g_unichar_isupper (g_utf8_get_char (p));
      self->has_small_letters |= g_unichar_islower (g_utf8_get_char (p));
    }
  if (ht_alphabet_has (self, cell))
    return;
  g_hash_table_add (self->set, fold (cell));
  self->size++;
  kind = ht_cell_get_kind (cell);
  self->kinds |= kind;
  if (ht_cell_to_number (cell, &number))
    self->highest = MAX (self->highest, number);
  self->is_latin &= kind != HT_CELL_LETTER || cell[1] == '\0';
  self->has_words |= ht_cell_has_word (cell);
}

gboolean
ht_alphabet_has (const HtAlphabet *self, const char *cell)
{
  g_autofree char *folded = g_hash_table_contains (self->set, cell) ? NULL : fold (cell);

  return folded == NULL || g_hash_table_contains (self->set, folded);
}

guint
ht_alphabet_count_known (const HtAlphabet *self, const GPtrArray *cells)
{
  guint n = 0;

  for (guint i = 0; i < cells->len; i++)
    n += ht_alphabet_has (self, cells->pdata[i]);
  return n;
}

/* Names have the first claim on a color, then numbers; the others take what is left. Gives the
 * folded symbol of each color, and returns how many colors that makes. */
static guint
assign_colors (const HtAlphabet *symbols, guint max_colors, const char **owners)
{
  g_autoptr (GList) left =
      g_list_sort (g_hash_table_get_keys (symbols->set), (GCompareFunc) strverscmp);
  guint64 taken = 0;

  for (guint pass = 0; pass < 3; pass++)
    for (GList *link = left; link != NULL; link = link->next)
      {
        guint color = pass == 2 ? (guint) g_bit_nth_lsf (~taken, -1) : NO_COLOR;

        if (link->data == NULL)
          continue;
        if (pass == 0 && find_name (link->data) < HT_PALETTE_SIZE)
          color = find_name (link->data);
        if (pass == 1)
          color = ht_cell_to_number (link->data, &color) ? color - !ht_alphabet_has (symbols, "0")
                                                         : NO_COLOR;
        if (color >= max_colors || owners[color] != NULL)
          continue;
        owners[color] = g_steal_pointer (&link->data);
        taken |= (guint64) 1 << color;
      }
  return MAX (g_bit_storage (taken), 2);
}

static guint8
find_owner (const char *const *owners, const char *cell)
{
  g_autofree char *folded = fold (cell);
  guint8 color = 0;

  while (g_strcmp0 (owners[color], folded) != 0)
    color++;
  return color;
}

HtPuzzle *
ht_cells_to_puzzle (const GPtrArray *cells, guint width, guint max_colors, GError **error)
{
  g_auto (HtAlphabet) symbols = ht_alphabet_of (cells);
  const char *owners[HT_BOARD_MAX_COLORS] = { NULL };
  guint8 by_byte[256] = { 0 }; /* one more than the color, once that is known */
  HtPuzzle *puzzle;
  HtBoard *board;

  if (!ht_check_colors (symbols.size, max_colors, error))
    return NULL;
  board = ht_board_new (width, cells->len / width, assign_colors (&symbols, max_colors, owners));
  puzzle = ht_puzzle_new (ht_par_game_new (board), HT_BOARD_MAX_COLORS);
  for (guint cell = 0; cell < cells->len; cell++)
    {
      const char *text = cells->pdata[cell];
      const guchar byte = get_only_byte (text);

      if (byte == 0 || by_byte[byte] == 0)
        by_byte[byte] = 1 + find_owner (owners, text);
      board->cells[cell] = by_byte[byte] - 1;
      if (puzzle->symbols[board->cells[cell]] == NULL)
        puzzle->symbols[board->cells[cell]] = ht_make_plain (text);
    }
  return puzzle;
}
