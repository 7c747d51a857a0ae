#include "formats/grid/ht-row.h"

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

#define PADDING " \t\"'`"
#define BLANK PADDING ",;"
#define MAX_CELLS (HT_BOARD_MAX_SIDE * HT_BOARD_MAX_SIDE)
#define MAX_TEXT_CHARACTERS 4096

/* One character repeated, or a line of a table: in Markdown, in ASCII or in box characters. */
#define REPEATED "([-=_*~])(?: *+\\1){2,}+"
#define MARKDOWN_RULE "(?=.*-)(?=.*\\|)\\|?(?:[ :]*+-++[ :]*+(?:\\||$))++|\\|(?: ++\\|)++"
#define ASCII_RULE "[+|]?(?: *+(?:-{3,}+|={3,}+) *+(?:[+|]|$))++|\\+(?:-\\+){2,}+"
#define BOX_RULE "(?=.*(?:─|━|═))(?:[ \\t]|\\xe2[\\x94\\x95].)++"
#define RULE "^(?:--|" REPEATED "|" MARKDOWN_RULE "|" ASCII_RULE "|" BOX_RULE ")$"

/* Bars that separate: beside spaces, around words, after each character, or as a frame. */
#define BARS                                                                                       \
  "[ \\t]|^\\|?(?:-?(?:[0-9a-z\\x80-\\xff]|[#*]\\xe2)++(?:\\||$))++$"                              \
  "|^(?=.*[0-9a-z])(?:\\|?(?:[^|]\\|){2,}+[^|]?|\\|[^|]++\\|)$"

#define BRACKETED_CELLS "^(?:\\[[^][ ]++\\]){2,}+ *+$|^(?:\\([^() ]++\\)){2,}+ *+$"

#define CAPITALIZED "(?-i)^[^0-9A-Za-z]?[A-Z][a-z][^A-Z]*+$"
/* Boards of many colors go on from 9 to a. */
#define SPELLED "^(?![0-9a-f]++$)(?=.*[aeiouy])(?:[a-z]{2}$|.*[a-z]{3})"

gboolean
ht_row_is_blank (const char *text)
{
  return text[strspn (text, BLANK)] == '\0';
}

static gboolean
could_spell (const HtRow *self)
{
  g_auto (HtAlphabet) symbols = ht_alphabet_of (self->cells);

  if (self->width >= HT_BOARD_MAX_SIDE)
    return (self->kinds & HT_CELL_MARK) != 0 && symbols.size > 2 * HT_PALETTE_SIZE;
  return 3 * symbols.size > self->width && symbols.size > 1
         && (!symbols.is_latin || HT_MATCHES (SPELLED, self->text));
}

static HtRowType
classify (HtRow *self)
{
  guint n_colors = 0, n_words = 0;

  self->kinds = 0;
  for (guint i = 0; i < self->cells->len; i++)
    {
      const char *cell = self->cells->pdata[i];
      HtCellKinds kind = ht_cell_get_kind (cell);

      if (self->separator != '\0' && kind == HT_CELL_MARK && strchr ("[](){}|", *cell) != NULL)
        kind = HT_CELL_NONE;
      self->kinds |= kind;
      n_colors += kind == HT_CELL_COLOR;
      n_words += kind == HT_CELL_WORD || (kind == HT_CELL_NONE && ht_cell_has_word (cell));
    }

  if (self->origin == HT_FROM_LINE && ht_is_comment (self->text))
    return HT_ROW_COMMENT;
  if ((self->kinds & ~HT_CELL_PLAIN) == 0)
    return self->width > 0 ? HT_ROW_PLAIN : HT_ROW_BARE;
  if (self->separator != '\0')
    return n_words > 0 && 2 * n_colors < self->width ? HT_ROW_TEXT : HT_ROW_SYMBOLS;
  /* The tags of a table in HTML are no cells. */
  if ((self->kinds & HT_CELL_MARK) != 0 && HT_MATCHES ("</t[dr]>", self->text))
    return HT_ROW_COMMENT;
  if (self->width < HT_BOARD_MAX_SIDE && HT_MATCHES ("^(?:" HT_DATE ")$|" CAPITALIZED, self->text))
    return HT_ROW_TEXT;
  return (self->kinds & HT_CELL_LETTER) != 0 && could_spell (self) ? HT_ROW_WORD : HT_ROW_SYMBOLS;
}

/* Adds what lies between @start and @end, without spaces and quotes around it. */
static void
add_cell (HtRow *self, const char *start, const char *end)
{
  while (start < end && strchr (PADDING, *start) != NULL)
    start++;
  while (start < end && strchr (PADDING, end[-1]) != NULL)
    end--;
  if (self->width++ < MAX_CELLS)
    g_ptr_array_add (self->cells, g_strndup (start, end - start));
}

static void
split (HtRow *self, const char *text, char separator)
{
  self->separator = separator;
  for (const char *start = text, *end; *start != '\0';
       start = end + (separator != '\0' && *end != '\0'))
    {
      end = separator != '\0' ? strchrnul (start, separator) : ht_character_end (start);
      /* Spaces come in runs; other separators one for each cell. */
      if (end > start || separator != ' ')
        add_cell (self, start, end);
    }
}

static char
choose_separator (const char *text, HtRowOrigin origin)
{
  /* Between semicolons, a comma is a decimal one. */
  for (const char *separator = ";,\t "; *separator != '\0'; separator++)
    if (strchr (text, *separator) != NULL)
      return *separator;
  return origin != HT_FROM_LINE || (!ht_is_one_character (text) && ht_cell_is_color (text)) ? ' '
                                                                                            : '\0';
}

HtRow *
ht_row_new (const char *text, guint line, HtRowOrigin origin)
{
  HtRow *self = g_new (HtRow, 1);
  g_auto (GStrv) pieces = g_strsplit (text, "│", -1);
  g_autofree char *barred = g_strjoinv ("|", pieces);
  g_autoptr (GString) plain = g_string_new (barred);
  gboolean is_rule = origin == HT_FROM_LINE && !g_ascii_isalnum (*text) && HT_MATCHES (RULE, text);
  const char *start;

  *self = (HtRow){ .origin = origin, .line = line };
  self->cells = g_ptr_array_new_with_free_func (g_free);

  /* The bars of a table become semicolons. A row without separators may have bars as a color. */
  if (strchr (plain->str, '|') != NULL && HT_MATCHES (BARS, plain->str))
    g_strdelimit (g_string_erase (plain, 0, plain->str[0] == '|')->str, "|", ';');
  if ((*text == '[' || *text == '(') && plain->len < MAX_TEXT_CHARACTERS
      && HT_MATCHES (BRACKETED_CELLS, text))
    g_strdelimit (plain->str, *text == '[' ? "[]" : "()", ' ');
  /* Chat programs write emoji as :names:. */
  if (*text == ':' && plain->len < MAX_TEXT_CHARACTERS
      && HT_MATCHES ("^(?::[a-z_]{3,}+:)++$", text))
    g_string_replace (plain, "::", ": :", 0);
  while (plain->len > 0 && strchr (BLANK, plain->str[plain->len - 1]) != NULL)
    g_string_truncate (plain, plain->len - 1);
  for (start = plain->str; *start != '\0' && strchr (BLANK, *start) != NULL; start++)
    self->indent += *start == ',' || *start == ';';

  split (self, start, choose_separator (start, origin));
  if (self->separator == '\0' && self->width > 0)
    text = start;
  self->text = g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_TEXT_CHARACTERS));
  self->type = *text == '\0' ? HT_ROW_GAP : classify (self);
  if (is_rule)
    self->type = HT_ROW_RULE;
  return self;
}

void
ht_row_free (HtRow *self)
{
  g_ptr_array_unref (self->cells);
  g_free (self->text);
  g_free (self);
}

gboolean
ht_row_fits (const HtRow *self, const HtRow *other)
{
  return self->width == other->width && self->separator == other->separator
         && self->origin == other->origin;
}

void
ht_row_swap (HtRow *self, HtRow *other)
{
  HtRow was = *self;

  *self = *other;
  *other = was;
}

void
ht_row_remove_cell (HtRow *self, guint index)
{
  g_ptr_array_remove_index (self->cells, index);
  self->width--;

  /* All that followed a label may be a row without separators. */
  if (self->width == 1 && self->separator != '\0' && !ht_cell_is_color (self->cells->pdata[0]))
    {
      g_autofree char *cell = g_ptr_array_steal_index (self->cells, 0);

      self->width = 0;
      split (self, cell, '\0');
    }
  self->type = classify (self);
}

guint
ht_row_get_square_side (const HtRow *self)
{
  guint side = 1;

  while (side * side < self->width)
    side++;
  return side * side == self->width ? side : 0;
}

HtAlphabet
ht_rows_collect (const GPtrArray *rows, guint first, guint end, guint column)
{
  HtAlphabet symbols = ht_alphabet_of (NULL);

  for (guint y = first; y < end; y++)
    for (guint x = 0; x < ht_rows_get (rows, y)->cells->len; x++)
      if (x != column)
        ht_alphabet_add (&symbols, ht_rows_get (rows, y)->cells->pdata[x]);
  return symbols;
}
