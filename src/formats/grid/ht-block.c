#include "config.h"

#include "formats/grid/ht-block.h"

#include <glib/gi18n.h>

#include "formats/grid/ht-header.h"
#include "formats/grid/ht-labels.h"
#include "formats/grid/ht-run.h"
#include "formats/grid/ht-verdict.h"
#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

typedef struct
{
  HtReading *reading;
  const HtRun *run;
  GPtrArray *rows;
  guint first, end;   /* of its lines */
  guint n_rules;      /* between its rows */
  const HtRow *title; /* the last line of words above it, or NULL */
} Block;

static HtLineVerdict
judge (const Block *self, guint index, HtRow **inside)
{
  const HtRun *run = self->run;
  const HtRow *row = ht_reading_peek (self->reading, index), *model = run->samples->pdata[0];
  g_auto (HtAlphabet) others = { 0 };
  guint y, n = run->samples->len;
  HtLineVerdict verdict;

  /* The first and the last sample are held against the others. */
  if (g_ptr_array_find (run->samples, row, &y))
    {
      /* A title does not vouch for a remark. */
      const HtRow *opposite = run->samples->pdata[n - 1 - y];
      gboolean is_pair = n > 2
                         && (MIN (row->type, opposite->type) >= HT_ROW_WORD
                             || g_str_equal (row->text, opposite->text)
                             || (row->kinds & ht_rows_get (run->samples, 1)->kinds) == 0);

      if ((y > 0 && y + 1 < n) || n == 1 || row->origin != HT_FROM_LINE
          || (row->type < HT_ROW_WORD && run->end - run->first == 2))
        return HT_LINE_IS_ROW;
      others = ht_rows_collect (run->samples, y == 0 || is_pair, n - (y > 0 || is_pair), G_MAXUINT);
    }
  verdict = ht_judge_line (row, model, others.set != NULL ? &others : &run->symbols, inside);
  if (verdict == HT_LINE_IS_ROW && row->type == HT_ROW_TEXT && row->separator == '\0'
      && others.set == NULL)
    return HT_LINE_IS_EITHER;
  if (verdict != HT_LINE_IS_NO_ROW || row->type > HT_ROW_TEXT)
    return verdict;

  /* Nothing in nested brackets is prose, one row says too little of the others, and another
   * board cannot follow without a break. */
  if (ht_row_fits (row, model))
    return row->origin == HT_FROM_MATRIX || (n == 2 && others.set != NULL) ? HT_LINE_IS_EITHER
                                                                           : verdict;
  if (n == 1 && run->type < HT_ROW_WORD && !run->is_board)
    return row->type < HT_ROW_TEXT ? HT_LINE_IS_EITHER : verdict;
  return row->type < HT_ROW_WORD && ht_row_fits (row, ht_reading_peek (self->reading, index + 1))
                 && ht_reading_peek (self->reading, index + 1)->type < HT_ROW_WORD
             ? HT_LINE_IS_EITHER
             : verdict;
}

static gboolean
is_one_board (const Block *self, guint line)
{
  self->reading->was_split = TRUE;
  return ht_reading_is_one_board (
      self->reading, line, _ ("These rows are set apart, so they could be one board or several."));
}

/* As "Level 2" is like "Level 1". */
static gboolean
is_next_title (const Block *self, const HtRow *row)
{
  g_auto (HtAlphabet) words = ht_alphabet_of (self->title != NULL ? self->title->cells : NULL);

  return row->type == HT_ROW_TEXT && self->rows->len > 1
         && 2 * ht_alphabet_count_known (&words, row->cells)
                >= row->width + (row->separator == '\0');
}

/* Whether the board goes on behind the lines from *@index on, which are no rows. If so, it moves
 * there. */
static gboolean
goes_on (Block *self, guint *index)
{
  HtReading *reading = self->reading;
  const HtRow *first = self->rows->pdata[0], *row;
  gboolean has_rule = FALSE, has_hole = FALSE;
  guint end = *index;

  do
    {
      row = ht_reading_peek (reading, end);
      if ((row->type >= HT_ROW_GAP && end >= self->run->end)
          || end > MAX (*index + HT_MAX_AHEAD, self->run->end) || is_next_title (self, row))
        return FALSE;
      has_rule |= row->type == HT_ROW_RULE;
      has_hole |= row->type <= HT_ROW_TEXT || row->type >= HT_ROW_BARE;
    }
  while (judge (self, ++end, NULL) == HT_LINE_IS_NO_ROW);

  if ((has_rule || has_hole)
      && ht_reading_peek (reading, end)->width != ht_rows_get (self->run->samples, 0)->width)
    return FALSE;
  /* One row with an empty line below it may be a title too, unless all have one. */
  if (row->type == HT_ROW_GAP && self->rows->len == 1
      && ht_row_fits (first, ht_reading_peek (reading, end + 1))
      && ht_reading_is_label (reading, first->line, first->text))
    g_ptr_array_set_size (self->rows, 0);
  /* A table has a rule below its heading, or below each row. */
  self->n_rules += has_rule;
  if ((has_hole || (has_rule && self->n_rules < self->rows->len))
      && !is_one_board (self, ht_reading_peek (reading, *index)->line))
    return FALSE;
  *index = end;
  return TRUE;
}

static void
gather (Block *self)
{
  HtReading *reading = self->reading;

  for (guint i = 0; self->rows->len <= HT_MAX_ROWS && reading->error == NULL;)
    {
      g_autoptr (HtRow) inside = NULL;
      HtLineVerdict verdict = judge (self, i, &inside);
      const HtRow *row = ht_reading_peek (reading, i);

      /* Comments may be the titles of several boards. */
      if (row->has_comment && self->rows->len > 1 && verdict != HT_LINE_IS_NO_ROW
          && ht_rows_get (self->rows, 0)->has_comment && !ht_rows_get (self->rows, 1)->has_comment
          && !is_one_board (self, row->line))
        break;
      if (verdict == HT_LINE_IS_ROW
          || (verdict == HT_LINE_IS_EITHER && !ht_reading_is_label (reading, row->line, row->text)))
        {
          if (inside != NULL)
            ht_row_swap (reading->rows->pdata[i], inside);
          g_ptr_array_add (self->rows, reading->rows->pdata[i]);
          self->end = ++i;
          if (ht_run_ends_with (reading, row))
            break;
        }
      else if (self->rows->len == 0 && i < self->run->end)
        {
          self->title = row->type <= HT_ROW_TEXT ? row : self->title;
          self->first = ++i;
        }
      else if (self->rows->len == 0 || !goes_on (self, &i))
        break;
    }
}

/* Whether the rows were broken up by something else than the board's width. */
static gboolean
hides_its_rows (const GPtrArray *rows)
{
  const HtRow *first = rows->pdata[0];

  if (first->origin != HT_FROM_LINE && (rows->len == 1 || first->width == 1))
    return first->width <= HT_BOARD_MAX_SIDE;
  if (rows->len > 1)
    return first->origin == HT_FROM_LIST && first->line == ht_rows_get (rows, 1)->line
           && first->line != ht_rows_get (rows, rows->len - 1)->line;
  return ((first->kinds & HT_CELL_MARK) != 0 && first->kinds != HT_CELL_MARK)
         || (first->separator != '\0' && first->width <= HT_BOARD_MAX_SIDE
             && (ht_row_get_square_side (first) > 3
                 || HT_MATCHES ("^\\d{3}", first->cells->pdata[0])));
}

/* Whether the first row is a whole board, or a damaged one. */
static gboolean
is_on_one_line (HtReading *reading, const GPtrArray *rows)
{
  const HtRow *first = rows->pdata[0];

  if (first->separator != '\0' || first->origin != HT_FROM_LINE
      || reading->layout == HT_LAYOUT_GRID)
    return FALSE;
  if (rows->len == 1)
    return ht_run_ends_with (reading, first)
           || (ht_row_get_square_side (first) > 0 && first->kinds != HT_CELL_MARK);
  if (first->width != HT_BOARD_MAX_SIDE)
    return reading->layout == HT_LAYOUT_LINES && !reading->was_split;
  return rows->len > HT_BOARD_MAX_SIDE
         || !ht_reading_is_one_board (
             reading, first->line,
             _ ("Lines of 100 characters could be the rows of one board, or each a board of 10 × 10."));
}

static HtPuzzle *
make (Block *self)
{
  HtReading *reading = self->reading;
  const HtRow *first = self->rows->pdata[0];
  gboolean is_line = is_on_one_line (reading, self->rows);
  guint side = ht_row_get_square_side (first);

  if (is_line)
    {
      g_ptr_array_set_size (self->rows, 1);
      self->end = self->first + 1;
      reading->line_width = first->width;
    }
  if (reading->error != NULL || !ht_reading_check (reading, self->rows))
    return NULL;
  reading->line = first->line;
  if (reading->layout != HT_LAYOUT_GRID && hides_its_rows (self->rows))
    ht_fail (&reading->error, "%s", _ ("The text does not say where the rows of the board end."));
  else if (is_line && side == 0)
    ht_fail (&reading->error,
             ngettext ("The line has %u cell, which makes no square board.",
                       "The line has %u cells, which make no square board.", first->width),
             first->width);
  else if (first->width <= HT_MAX_ROWS && first->width > 1)
    ht_labels_strip_doubtful (reading, self->rows, self->n_rules == 1 && self->rows->len > 2);
  return reading->error != NULL
             ? NULL
             : ht_reading_make (reading, self->rows,
                                is_line ? side : ht_rows_get (self->rows, 0)->width);
}

/* For one short row, or a few words. */
static gboolean
could_be_board (const Block *self)
{
  const HtRun *run = self->run;
  const HtRow *first = run->samples->pdata[0];
  guint n = run->symbols.size;

  if (run->type == HT_ROW_PLAIN
      || (self->reading->layout == HT_LAYOUT_LINES && self->reading->was_split)
      || 2 * ht_count_alike (first, &self->reading->symbols) > first->width)
    return TRUE;
  if (run->type >= HT_ROW_WORD)
    return run->samples->len > 1 && !HT_MATCHES ("(?-i)^[A-Z][^,;\\t]* [a-z]", first->text);
  return self->rows->len > 1 || self->reading->error != NULL
         || (n > 1
             && (2 * n <= first->width || (first->width > 3 && first->kinds != HT_CELL_EMOJI)));
}

/* A header or the heading of a table stands above the first row of numbers, or is that. */
static gboolean
take_head (HtReading *reading, const HtRun *run, HtPuzzle **puzzle)
{
  for (guint i = 0; i < run->end && reading->line_width == 0; i++)
    {
      const HtRow *row = ht_reading_peek (reading, i);

      if (ht_labels_strip_table (reading, i) || ht_header_take (reading, i, puzzle))
        return TRUE;
      if (row->type == HT_ROW_PLAIN || (run->type != HT_ROW_END && row == run->samples->pdata[0]))
        break;
    }
  return FALSE;
}

HtPuzzle *
ht_block_take (HtReading *reading, char **doubtful)
{
  g_auto (HtRun) run = ht_run_find (reading);
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  Block self = { reading, &run, rows };
  HtPuzzle *puzzle = NULL;

  if (ht_reading_peek (reading, 0)->type == HT_ROW_GAP)
    {
      reading->line_width = reading->had_header = 0;
      ht_reading_drop (reading, 1);
      return NULL;
    }
  if (take_head (reading, &run, &puzzle))
    return puzzle;
  if (run.type != HT_ROW_END)
    gather (&self);
  run.is_board &=
      run.samples == NULL || run.samples->len == 1 || rows->len > 1 || reading->error != NULL;
  if (run.samples == NULL || rows->len == 0 || !(run.is_board || could_be_board (&self)))
    {
      g_clear_error (&reading->error);
      ht_reading_skip (reading, rows->len == 0 || run.type >= HT_ROW_WORD
                                    ? run.end
                                    : CLAMP (self.end, run.first + 1, run.end));
      return NULL;
    }

  if (reading->error == NULL && ht_reading_check_prose (reading, self.first))
    puzzle = make (&self);
  if (run.is_board)
    {
      ht_alphabet_clear (&reading->symbols);
      reading->symbols = run.symbols;
      run.symbols.set = NULL;
    }
  else
    {
      *doubtful = g_strdup (ht_rows_get (rows, 0)->text);
      reading->line_width = 0;
    }
  ht_reading_drop (reading, self.end);
  return puzzle;
}
