#include "formats/grid/ht-verdict.h"

#include "formats/text/ht-characters.h"
#include "formats/text/ht-pattern.h"

/* A number such as "1.", a size such as "6x6", a date, or the letters above the columns of a
 * spreadsheet. */
#define HEADING                                                                                    \
  "^(?:\\d\\d?(?:[.)]| ?(?:x|×) ?\\d\\d?:?)|" HT_DATE                                              \
  "|(?-i)\\W*+A\\W++B\\W++C(?:\\W++[A-Z]{1,2})*+\\W*+)$"
#define INITIALS "rygbpo"

/* A line, split as the board is. */
typedef struct
{
  const HtRow *line, *model;
  const HtAlphabet *symbols;
  GPtrArray *parts;
  guint n, alike; /* of the parts that are no spaces */
  gboolean fits, is_below;
  gboolean is_foreign; /* it has a kind of cell that the board lacks */
  gboolean is_joined;  /* the board has no separators */
  gboolean is_plain;   /* the board has only numbers and colors */
} Match;

/* Letters stand for colors in the order of the alphabet, or as the initials of their names. */
static gboolean
is_usual_letter (const HtAlphabet *symbols, char letter)
{
  gboolean are_initials = TRUE;
  char last = 'e';

  for (char other[] = "a"; *other <= 'z'; (*other)++)
    if (ht_alphabet_has (symbols, other))
      {
        are_initials &= strchr (INITIALS, *other) != NULL;
        last = MAX (last, *other);
      }
  return are_initials && last > 'e' ? strchr (INITIALS, letter) != NULL
                                    : last < 'j' && letter <= last + 1;
}

static gboolean
is_alike (const HtAlphabet *symbols, const char *cell)
{
  HtCellKinds kind = ht_cell_get_kind (cell) & symbols->kinds;

  return (kind & HT_CELL_PLAIN) != 0 || ht_alphabet_has (symbols, cell)
         || (kind == HT_CELL_LETTER && symbols->is_latin && cell[1] == '\0'
             && is_usual_letter (symbols, g_ascii_tolower (*cell)));
}

guint
ht_count_alike (const HtRow *line, const HtAlphabet *symbols)
{
  guint n = 0;

  for (guint i = 0; i < line->cells->len; i++)
    n += is_alike (symbols, line->cells->pdata[i]);
  return n;
}

static void
split (Match *self)
{
  for (const char *p = self->line->text, *end; *p != '\0'; p = end)
    {
      gsize word = self->is_joined ? 0 : strcspn (p, " \t,;|\"'");

      end = word > 0 ? p + word : ht_character_end (p);
      if (!self->is_joined && (word == 0 || g_str_has_prefix (p, "│")))
        continue;
      g_ptr_array_add (self->parts, g_strndup (p, end - p - (word > 1 && strchr ("!?:", end[-1]))));
      self->n += *p != ' ' && g_utf8_get_char (p) != HT_NOT_UTF8;
      self->alike += is_alike (self->symbols, self->parts->pdata[self->parts->len - 1]);
    }
}

/* Whether part @index would make a row without separators longer. */
static gboolean
goes_on (const Match *self, guint index)
{
  return self->is_joined && index < self->parts->len
         && (ht_cell_get_kind (self->parts->pdata[index]) & self->symbols->kinds) != 0;
}

/* Whether a line below begins with a row that has one color of its own, however often. */
static gboolean
begins_with_row (const Match *self)
{
  const char *own = NULL;

  for (guint i = 0; i < self->model->width; i++)
    {
      const char *part = self->parts->pdata[i];

      if (is_alike (self->symbols, part))
        continue;
      if ((own != NULL && !g_str_equal (own, part))
          || (ht_cell_get_kind (part) & self->symbols->kinds) == 0)
        return FALSE;
      own = part;
    }
  return self->is_below && self->model->width > 3;
}

/* As in "Ann: 1 2 1". A few cells in the middle of a sentence, a year or a count of moves are
 * chance. */
static HtRow *
find_inside (const Match *self)
{
  guint width = self->model->width;

  for (guint first = 0; first + width <= self->parts->len && width < self->parts->len; first++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      guint alike = 0, known = 0;

      if ((width < 4 && first > 0 && first + width < self->parts->len) || goes_on (self, first - 1)
          || goes_on (self, first + width))
        continue;
      for (guint i = first; i < first + width; i++)
        {
          g_string_append_printf (text, self->is_joined ? "%s" : "%s ",
                                  (const char *) self->parts->pdata[i]);
          alike += is_alike (self->symbols, self->parts->pdata[i])
                   || (ht_cell_get_kind (self->parts->pdata[i]) & self->symbols->kinds
                       & (self->is_joined ? HT_CELL_EMOJI : ~HT_CELL_WORD))
                          != 0;
          known += ht_alphabet_has (self->symbols, self->parts->pdata[i]);
        }
      if (!(self->is_joined
            && (HT_MATCHES ("(?-i) |^[A-Z][a-z]", text->str)
                || (self->symbols->kinds == HT_CELL_LETTER && HT_MATCHES ("[!-@]", text->str))))
          && (known == width || (first == 0 && self->is_joined && begins_with_row (self))
              || (self->is_plain ? alike == width && !HT_MATCHES ("^(?:20)?\\d\\d$", text->str)
                                 : 2 * alike >= width + (width < 4))))
        return ht_row_new (text->str, self->line->line, HT_FROM_LINE);
    }
  return NULL;
}

/* Whether it could be a row that is cut off inside a word. */
static gboolean
ends_cut (const Match *self)
{
  const char *last = self->parts->len > 0 ? self->parts->pdata[self->parts->len - 1] : "";
  g_autoptr (GList) symbols = g_hash_table_get_keys (self->symbols->set);
  gboolean is_cut =
      !self->is_joined && self->parts->len == 1 && (self->symbols->has_words || last[1] == '\0');

  for (const GList *link = symbols; link != NULL; link = link->next)
    is_cut |= g_ascii_strncasecmp (link->data, last, strlen (last)) == 0;
  return is_cut && self->is_below && !is_alike (self->symbols, last);
}

static HtLineVerdict
either_if (gboolean could_be_row)
{
  return could_be_row ? HT_LINE_IS_EITHER : HT_LINE_IS_NO_ROW;
}

/* For a line that has words, or may have. */
static HtLineVerdict
judge_words (const Match *self)
{
  const HtRow *line = self->line;
  const HtAlphabet *symbols = self->symbols;
  gboolean board_spells = self->is_joined
                              ? (symbols->kinds & HT_CELL_LETTER) != 0
                                    && (symbols->is_latin || (guchar) *line->text >= 0x80)
                              : symbols->has_words;
  gboolean is_damaged_row = 3 * self->alike >= 2 * self->n;
  gboolean is_split_alike = line->separator == self->model->separator;

  /* Words are no cells of a board that has none. */
  if (!board_spells && (self->is_plain || self->alike == 0)
      && (line->type == HT_ROW_TEXT || !self->fits || (line->kinds & HT_CELL_MARK) == 0))
    return either_if (is_damaged_row);
  /* Nor is a sentence, where the rows are not written like one. */
  if (line->type == HT_ROW_TEXT && HT_MATCHES ("(?-i)^[A-Z].*[a-z]|^\\d{4}-", line->text)
      && (!(symbols->has_capitals && symbols->has_small_letters)
          || (self->is_plain && HT_MATCHES ("(?-i) [a-z]", line->text))))
    return either_if (self->fits
                          ? self->is_joined || self->alike > 0
                          : is_split_alike && is_damaged_row && self->n <= self->model->width + 1);
  if (!self->fits)
    return either_if (is_damaged_row || ends_cut (self)
                      || ((board_spells || self->alike > 0) && is_split_alike && self->is_below
                          && self->n < self->model->width));
  return self->is_foreign || ends_cut (self)
                 || (self->is_joined && symbols->is_latin ? 8 * self->alike <= 7 * self->n
                                                          : 2 * self->alike < self->n)
             ? HT_LINE_IS_EITHER
             : HT_LINE_IS_ROW;
}

static HtLineVerdict
judge_symbols (const Match *self, const HtAlphabet *own)
{
  const HtRow *line = self->line;
  guint n = self->n, alike = self->alike;
  gboolean is_letters = line->kinds == HT_CELL_LETTER;

  /* Bytes that are no UTF-8 may be a character that is cut in half, which no digit can be. */
  if (g_utf8_strchr (line->text, -1, HT_NOT_UTF8) != NULL)
    return self->symbols->kinds == HT_CELL_NUMBER && alike < MAX (n, 1) ? HT_LINE_IS_NO_ROW
                                                                        : HT_LINE_IS_ROW;
  if (ends_cut (self))
    return HT_LINE_IS_EITHER;
  if (!self->fits && 2 * alike > n && line->width != self->model->width)
    return HT_LINE_IS_ROW;
  if (!self->fits)
    return either_if (
        alike > 0
        || (self->is_below && !self->is_joined && line->separator == self->model->separator)
        || (!self->is_plain && n <= self->model->width && (self->is_below || !self->is_foreign)));

  /* It is a row unless much of it is new to the board. One letter all along is no word. */
  if (((line->kinds & HT_CELL_NONE) != 0 && alike > 0)
      || (is_letters && own->size == 1 && !self->is_foreign))
    return HT_LINE_IS_ROW;
  return alike == 0
                 || (is_letters && !self->is_foreign && alike < n
                     && own->has_capitals != self->symbols->has_capitals)
                 || ((self->is_foreign || (is_letters && self->is_joined))
                     && 2 * alike < n + self->is_plain)
             ? HT_LINE_IS_EITHER
             : HT_LINE_IS_ROW;
}

/* Only a board with marks can have a rule as a row, or many rows that begin with #. */
static HtLineVerdict
judge_decoration (const Match *self, guint n_symbols)
{
  gboolean is_comment = self->line->type == HT_ROW_COMMENT;

  if ((self->line->kinds & HT_CELL_NONE) != 0 || (self->symbols->kinds & HT_CELL_MARK) == 0)
    return either_if (self->fits && is_comment
                      && (self->line->kinds & (HT_CELL_NONE | HT_CELL_WORD)) == 0);
  if (self->fits && self->alike == self->n && n_symbols > 1)
    return HT_LINE_IS_ROW;
  return either_if (self->fits
                    || (is_comment ? self->alike > 1 && n_symbols > 1
                                   : self->is_below && self->n < self->model->width));
}

HtLineVerdict
ht_judge_line (const HtRow *line, const HtRow *model, const HtAlphabet *symbols, HtRow **inside)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_auto (HtAlphabet) own = { 0 };
  g_autoptr (HtRow) found = NULL;
  Match self = {
    line,
    model,
    symbols,
    parts,
    .fits = ht_row_fits (line, model),
    .is_below = line->line > model->line,
    .is_foreign = (line->kinds & ~symbols->kinds) != 0,
    .is_joined = model->separator == '\0',
    .is_plain = (symbols->kinds & ~HT_CELL_PLAIN) == 0,
  };

  /* Other separators make no difference, but two digits without any are a number. */
  if (line->type <= HT_ROW_WORD && line->width == model->width
      && ht_count_alike (line, symbols) == line->width
      && (self.fits || line->width > 2 || line->separator != '\0'))
    return HT_LINE_IS_ROW;
  if (line->type >= HT_ROW_BARE)
    return HT_LINE_IS_NO_ROW;
  if (self.is_plain && (!self.is_below || line->type == HT_ROW_TEXT)
      && HT_MATCHES (HEADING, line->text))
    return either_if (self.fits && line->type != HT_ROW_TEXT && g_ascii_isdigit (*line->text));

  split (&self);
  own = ht_alphabet_of (line->cells);
  if (line->type >= HT_ROW_COMMENT)
    return judge_decoration (&self, own.size);
  /* No title has commas or tabs between its words, as the rows have. */
  if (self.fits && !self.is_foreign && !self.is_joined && line->separator != ' '
      && !ends_cut (&self) && (line->type < HT_ROW_TEXT || self.alike > 0))
    return HT_LINE_IS_ROW;
  if (self.alike < self.n && (found = find_inside (&self)) != NULL)
    {
      if (inside != NULL)
        *inside = g_steal_pointer (&found);
      return HT_LINE_IS_EITHER;
    }
  /* Two different letters, as in "xoxo", are a word only among letters. */
  return line->type == HT_ROW_TEXT
                 || (line->type == HT_ROW_WORD && (own.size > 2 || !self.is_foreign))
             ? judge_words (&self)
             : judge_symbols (&self, &own);
}
