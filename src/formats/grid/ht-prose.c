#include "formats/grid/ht-prose.h"

#include "formats/grid/ht-cell-colors.h"
#include "formats/text/ht-characters.h"
#include "formats/text/ht-pattern.h"

static gboolean
fits (const HtBody *self, const HtRow *row)
{
  return row->n_cells == self->width && row->separated == self->separated;
}

static gboolean
belongs (const HtBody *self, const HtRow *row)
{
  return fits (self, row) && !row->is_rule
         && (!row->is_wordy || (self->of_words && (row->kinds & HT_CELL_NONE) == 0));
}

/* Whether row @index would fit, and so would those above and below it. */
static gboolean
is_inner (const HtBody *self, const HtReading *reading, guint index)
{
  return index > self->first && index + 1 < self->end
         && fits (self, ht_reading_get_row (reading, index - 1))
         && fits (self, ht_reading_get_row (reading, index))
         && fits (self, ht_reading_get_row (reading, index + 1));
}

/* Whether row @index shows what the board's cells are like. */
static gboolean
is_sample (const HtBody *self, const HtReading *reading, guint index)
{
  const HtRow *row = ht_reading_get_row (reading, index);

  return belongs (self, row) || (!row->is_rule && is_inner (self, reading, index));
}

/* The symbols of all its rows but @except. */
static GHashTable *
collect (const HtBody *self, const HtReading *reading, const HtRow *except)
{
  GHashTable *symbols = ht_symbols_new ();

  for (guint i = self->first; i < self->end; i++)
    {
      const HtRow *row = ht_reading_get_row (reading, i);

      if (row != except && is_sample (self, reading, i))
        ht_row_collect (row, symbols);
    }
  return symbols;
}

/* Counts its rows, and returns how much like a board they are. */
static guint64
weigh (HtBody *self, const HtReading *reading, guint *n_wordy)
{
  guint64 weight = 0;

  self->n_rows = *n_wordy = 0;
  self->kinds = 0;
  for (guint i = self->end; i-- > self->first;)
    {
      const HtRow *row = ht_reading_get_row (reading, i);

      if (!belongs (self, row))
        continue;
      self->row = row;
      self->n_rows++;
      self->kinds |= row->kinds;
      *n_wordy += row->is_wordy;
      weight += ht_row_is_plain (row) ? 1 + row->n_cells : row->is_wordy ? 1 : 2;
    }
  return weight * self->n_rows;
}

/* A board repeats its colors much more than a sentence repeats its words. */
static gboolean
repeats (const HtBody *self, const HtReading *reading)
{
  g_autoptr (GHashTable) symbols = collect (self, reading, NULL);
  guint n_symbols = g_hash_table_size (symbols);
  guint n_cells = self->n_rows * self->width;

  return self->separated && self->n_rows < 3 ? 2 * n_symbols <= n_cells
                                             : self->n_rows > 1 && 3 * n_symbols <= 2 * n_cells;
}

HtBody
ht_body_find (const HtReading *reading, guint first)
{
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);
  HtBody best = { first, ht_reading_get_end (reading, first) };
  guint64 best_weight = 0;

  for (guint i = first; i < best.end; i++)
    {
      const HtRow *row = ht_reading_get_row (reading, i);
      HtBody body = { first, best.end, row->n_cells, row->separated, .of_words = TRUE };
      guint64 weight;
      guint n_wordy;

      if (!g_hash_table_add (tried, GUINT_TO_POINTER (2 * body.width + body.separated)))
        continue;
      weight = weigh (&body, reading, &n_wordy);
      if (2 * n_wordy <= body.n_rows || !repeats (&body, reading))
        {
          body.of_words = FALSE;
          weight = weigh (&body, reading, &n_wordy);
        }
      if (weight > best_weight)
        {
          best = body;
          best_weight = weight;
        }
    }
  return best;
}

/* Splits any text as the rows of the body are split. */
static GStrv
split_like (const HtBody *self, const char *text)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();

  for (const char *p = text, *end; *p != '\0'; p = end)
    {
      gsize word = self->separated ? strcspn (p, " \t,;:!?|\"'()[]{}") : 0;
      g_autofree char *cell = NULL;

      end = word > 0 ? p + word : ht_character_end (p);
      cell = g_strndup (p, end - p);
      if (word > 0 || !self->separated)
        g_strv_builder_add (cells, cell);
    }
  return g_strv_builder_end (cells);
}

static gboolean
is_capitalized (const char *text)
{
  return g_unichar_isupper (g_utf8_get_char (text));
}

/* Whether @run, which is long enough and has @n_known cells of the body, is more than words. */
static gboolean
is_like_a_row (const HtBody *self, const HtRow *run, guint n_known)
{
  if (run->n_cells > 2 && 2 * (run->n_cells - ht_row_count_symbols (run)) >= self->width)
    return TRUE;
  if ((self->kinds & (HT_CELL_LETTER | HT_CELL_WORD)) == 0)
    return n_known > 0 || self->n_rows == 1;
  if (ht_row_is_capitals (self->row))
    return ht_row_is_capitals (run);
  return 3 * n_known >= self->width && !HT_MATCHES ("(?-i)^[A-Z][a-z]++$", run->text);
}

/* The row in "Ann: 1 2 1", or NULL. */
static HtRow *
find_inside (const HtBody *self, const HtRow *row, GHashTable *symbols)
{
  g_auto (GStrv) cells = split_like (self, row->text);
  g_autoptr (GString) run = g_string_new (NULL);
  HtCellKinds kinds = self->kinds & ~HT_CELL_NONE;
  guint length = 0, n_known = 0;

  /* A board that draws with punctuation may use any other character too. */
  if ((kinds & HT_CELL_MARK) != 0)
    kinds |= HT_CELL_LETTER | HT_CELL_NUMBER;
  for (guint i = 0; i == 0 || cells[i - 1] != NULL; i++)
    {
      HtCellKinds kind = cells[i] != NULL ? ht_cell_get_kind (cells[i]) : HT_CELL_NONE;
      gboolean is_known = cells[i] != NULL && ht_symbols_contain (symbols, cells[i]);

      if (is_known || (kind & kinds) != 0)
        {
          g_string_append_printf (run, self->separated ? "%s " : "%s", cells[i]);
          length++;
          n_known += is_known;
          continue;
        }
      if (self->separated ? length >= self->width : length == self->width)
        {
          g_autoptr (HtRow) inside = ht_row_new (run->str, row->line, HT_ROW_LINE);

          if (is_like_a_row (self, inside, n_known))
            return g_steal_pointer (&inside);
        }
      g_string_truncate (run, 0);
      length = n_known = 0;
    }
  return NULL;
}

static gboolean
reads_as_words (const HtRow *row)
{
  return row->separated ? strpbrk (row->text, ",;|\t") == NULL
                        : HT_MATCHES ("^[-a-z\\x80-\\xff]{3,}+[^a-z]*+$", row->text);
}

/* For a line that would fit as a row. It is @enclosed if those above and below would too. */
static HtBodyVerdict
judge_fitting (const HtBody *self, const HtRow *row, guint n_known, gboolean enclosed)
{
  HtCellKinds strange = row->kinds & ~self->kinds & ~(HT_CELL_NUMBER | HT_CELL_COLOR);
  gboolean is_damaged = (row->kinds & HT_CELL_NONE) != 0;
  guint n_symbols = ht_row_count_symbols (row);

  if (enclosed && n_known > 0)
    return HT_VERDICT_CELLS;
  if (row->is_wordy && strange != 0)
    {
      if (row->separated ? n_symbols < row->n_cells : enclosed || self->n_rows == 1)
        return HT_VERDICT_DOUBT;
      if (n_known == 0 || (2 * n_known + is_damaged <= row->n_cells && reads_as_words (row)))
        return HT_VERDICT_PROSE;
      return is_damaged ? HT_VERDICT_CELLS : HT_VERDICT_DOUBT;
    }
  if (2 * n_known >= row->n_cells || is_damaged)
    return HT_VERDICT_CELLS;
  /* Three small letters or words, of which the board has one, are too few to tell from cells. */
  if (row->is_wordy && 2 * n_symbols > row->n_cells
      && (n_symbols + (n_known == 0) > 3 || is_capitalized (row->text))
      && !(ht_row_is_capitals (row) && ht_row_is_capitals (self->row)))
    return HT_VERDICT_DOUBT;
  if (n_known == 0 && row->kinds == HT_CELL_EMOJI && n_symbols == 1 && !enclosed)
    return HT_VERDICT_DOUBT;
  if ((row->kinds & self->kinds) != 0)
    return HT_VERDICT_CELLS;

  /* Cells of another kind are a heading if each column has its own. */
  if ((self->kinds & ~(HT_CELL_NUMBER | HT_CELL_COLOR)) == 0
      && n_symbols >= MAX (3, row->n_cells - 1))
    return HT_VERDICT_PROSE;
  return row->kinds == HT_CELL_LETTER && (row->n_cells == 1 || n_symbols < row->n_cells)
             ? HT_VERDICT_CELLS
             : HT_VERDICT_DOUBT;
}

static guint
count_bars (const HtRow *row)
{
  guint n = 0;

  for (guint i = 0; i < row->cells->len; i++)
    n += g_str_equal (ht_row_get_cell (row, i), "|");
  return n;
}

/* For any other. As cells it gets an error, so the question is whether it is a damaged row. */
static HtBodyVerdict
judge_ragged (const HtBody *self, const HtRow *row, guint n_known)
{
  gboolean is_near = row->n_cells + 1 >= self->width && row->n_cells <= self->width + 1;

  if (row->is_wordy)
    return row->separated == self->separated
                   && (is_near ? 2 * n_known > row->n_cells
                               : 5 * n_known >= 4 * row->n_cells && 2 * row->n_cells > self->width
                                     && row->n_cells > 3)
               ? HT_VERDICT_CELLS
               : HT_VERDICT_PROSE;
  if (ht_row_is_plain (row))
    return (row->kinds & self->kinds) != 0 ? HT_VERDICT_CELLS : HT_VERDICT_DOUBT;
  /* A row of marks alone has kept the bars of its table, since they could be a color. */
  if (count_bars (row) > 0 && row->n_cells - count_bars (row) == self->width)
    return HT_VERDICT_CELLS;
  return 2 * n_known >= row->n_cells ? HT_VERDICT_CELLS : HT_VERDICT_PROSE;
}

HtBodyVerdict
ht_body_judge (const HtBody *self, const HtReading *reading, guint index, HtRow **inside)
{
  const HtRow *row = ht_reading_get_row (reading, index);
  g_autoptr (GHashTable) symbols = NULL;
  HtBody others = *self;
  HtBodyVerdict verdict;
  guint n_known;

  if (row->is_rule && !fits (self, row))
    return HT_VERDICT_PROSE;
  if (belongs (self, row) && (ht_row_is_plain (row) || self->n_rows == 1))
    return HT_VERDICT_CELLS;

  others.kinds = 0;
  for (guint i = self->first; i < self->end; i++)
    if (i != index && is_sample (self, reading, i))
      {
        others.row = ht_reading_get_row (reading, i);
        others.kinds |= others.row->kinds;
      }
  symbols = collect (self, reading, row);
  if (row->is_rule)
    return ht_row_count_known (row, symbols) > 0 ? HT_VERDICT_CELLS : HT_VERDICT_PROSE;
  n_known = ht_row_count_known (row, symbols);
  verdict = fits (self, row)
                ? judge_fitting (&others, row, n_known, is_inner (self, reading, index))
                : judge_ragged (&others, row, n_known);
  if ((!fits (self, row) || (row->separated && verdict == HT_VERDICT_PROSE))
      && (row->is_wordy || (row->kinds & ~others.kinds) != 0)
      && (*inside = find_inside (&others, row, symbols)) != NULL)
    return HT_VERDICT_DOUBT;
  return verdict;
}
