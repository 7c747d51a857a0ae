#include "formats/grid/ht-labels.h"

#include "formats/text/ht-pattern.h"

/* Fewer cells than these count by chance too often. */
#define MIN_COUNT 4
#define MIN_COUNT_UNSEPARATED 6
#define MIN_FOREIGN_COUNT 3

/* The value of a number, or of a column's letters as a spreadsheet counts them; or -2. */
static int
get_ordinal (const char *cell)
{
  guint number;

  if (ht_cell_to_number (cell, &number))
    return (int) number;
  if (!g_ascii_isalpha (*cell) || !HT_MATCHES ("^[a-z]{1,2}$", cell))
    return -2;
  return cell[1] == '\0' ? *cell & 31 : (*cell & 31) * 26 + (cell[1] & 31);
}

/* Whether @cells from @first on go up by @step. With a @step of 0 they go up by 1, from 0 or 1. */
static gboolean
counts (const GPtrArray *cells, guint first, int step)
{
  int origin = first + 1 < cells->len ? get_ordinal (cells->pdata[first]) : -2;

  for (guint i = first + 1; i < cells->len && origin >= 0; i++)
    if (get_ordinal (cells->pdata[i]) != origin + (gint64) (i - first) * (step == 0 ? 1 : step)
        || g_ascii_isdigit (*(char *) cells->pdata[i])
               != g_ascii_isdigit (*(char *) cells->pdata[first]))
      return FALSE;
  return origin >= 0 && (step != 0 || origin <= 1);
}

static GPtrArray *
get_column (const GPtrArray *rows, guint x)
{
  GPtrArray *cells = g_ptr_array_new_null_terminated (rows->len + 1, NULL, TRUE);

  for (guint y = 0; y < rows->len; y++)
    g_ptr_array_add (cells, ht_rows_get (rows, y)->cells->pdata[x]);
  return cells;
}

static gboolean
is_table (HtReading *reading, const HtRow *heading, GPtrArray *rows)
{
  gboolean has_corner = ht_rows_get (rows, 0)->width == heading->width;
  g_autoptr (GPtrArray) column = get_column (rows, 0);
  g_auto (HtAlphabet) cells = ht_rows_collect (rows, 0, rows->len, 0);

  if (!counts (heading->cells, has_corner, 0) || !counts (column, 0, 0))
    return FALSE;
  /* With a corner like its cells, it is a board as well. */
  if (!has_corner || (ht_cell_get_kind (heading->cells->pdata[0]) & cells.kinds) == 0)
    return TRUE;
  return MIN (rows->len + 1, heading->width) >= MIN_COUNT
         && ht_reading_is_label (reading, heading->line, heading->text);
}

gboolean
ht_labels_strip_table (HtReading *reading, guint index)
{
  const HtRow *heading = ht_reading_peek (reading, index), *row, *first = NULL;
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();

  if (heading->type > HT_ROW_TEXT || heading->separator == '\0'
      || heading->width > HT_BOARD_MAX_SIDE + 1
      || !(counts (heading->cells, 0, 0) || counts (heading->cells, 1, 0)))
    return FALSE;
  for (guint i = index + 1; i < index + 4 * HT_BOARD_MAX_SIDE
                            && (row = ht_reading_peek (reading, i))->type <= HT_ROW_RULE;
       i++)
    {
      if (row->type >= HT_ROW_COMMENT)
        continue;
      first = first != NULL ? first : row;
      if (!ht_row_fits (row, first) || row->separator == '\0' || row->width - heading->width > 1
          || (row->type == HT_ROW_TEXT
              && get_ordinal (row->cells->pdata[0])
                     != get_ordinal (first->cells->pdata[0]) + (gint64) rows->len))
        break;
      g_ptr_array_add (rows, reading->rows->pdata[i]);
    }
  if (rows->len < 2 || !is_table (reading, heading, rows))
    return reading->error != NULL;

  for (guint y = 0; y < rows->len; y++)
    {
      ((HtRow *) rows->pdata[y])->origin = HT_FROM_MATRIX;
      ht_row_remove_cell (rows->pdata[y], 0);
    }
  return ht_reading_skip (reading, index + 1);
}

/* Whether @mark only fills whole columns, among other cells. */
static gboolean
is_punctuation (const GPtrArray *rows, const char *mark)
{
  const HtRow *first = rows->pdata[0];
  HtCellKinds kinds = 0;

  for (guint y = 0; y < rows->len; y++)
    {
      const HtRow *row = rows->pdata[y];

      for (guint x = 0; x < row->width; x++)
        if (g_str_equal (row->cells->pdata[x], mark) != g_str_equal (first->cells->pdata[x], mark))
          return FALSE;
      kinds |= row->kinds;
    }
  return (kinds != HT_CELL_MARK && rows->len * first->width > 4)
         || (rows->len > 2 && strchr ("[](){}|>", *mark) != NULL);
}

/* @edge is column @x or row @y. At the top or the left, @least cells that count are too many. */
static gboolean
could_be_label (const GPtrArray *rows, const GPtrArray *edge, guint x, guint y, guint least)
{
  const HtRow *first = rows->pdata[0];
  gboolean is_count =
      first->origin != HT_FROM_MATRIX && (counts (edge, 0, 1) || counts (edge, 0, -1));
  gboolean is_column = x < first->width && first->separator != '\0';
  g_auto (HtAlphabet) own = ht_alphabet_of (edge);
  g_auto (HtAlphabet) others = { 0 };

  /* As in "1 0121". */
  if (is_column && first->width == 2 && HT_MATCHES ("^[^.,]{3,}+$", first->cells->pdata[1])
      && !ht_cell_is_color (first->cells->pdata[1]))
    least = 2;
  if (is_count && (x == 0 ? is_column : y == 0) && edge->len >= least && counts (edge, 0, 0))
    return TRUE;
  if (first->separator == '\0' || (!is_count && own.kinds == first->kinds))
    return FALSE;
  others = ht_rows_collect (rows, y == 0, y < rows->len && y > 0 ? y : rows->len, x);
  return (is_count && edge->len >= MIN_FOREIGN_COUNT
          && ht_alphabet_count_known (&others, edge) == 0)
         || (is_column && first->width > 2 && (own.kinds & others.kinds) == 0
             && (rows->len > 2 || own.kinds == HT_CELL_WORD));
}

void
ht_labels_strip_doubtful (HtReading *reading, GPtrArray *rows, gboolean is_underlined)
{
  const HtRow *first = rows->pdata[0];
  char separator = first->separator;
  guint least = first->separator != '\0' ? MIN_COUNT : MIN_COUNT_UNSEPARATED;

  for (guint i = 0; i < 2 && rows->len > 1; i++)
    {
      guint y = i == 0 ? 0 : rows->len - 1;
      const HtRow *row = rows->pdata[y];

      if (could_be_label (rows, row->cells, G_MAXUINT, y, is_underlined && i == 0 ? 2 : least)
          && ht_reading_is_label (reading, row->line, row->text))
        g_ptr_array_remove_index (rows, y);
    }

  first = rows->pdata[0];
  for (guint x = first->width, last = x - 1; x-- > 0 && rows->len > 1 && first->width > 1;)
    {
      const char *top = first->cells->pdata[x];
      g_autoptr (GPtrArray) column = get_column (rows, x);
      g_autofree char *text = NULL;

      if (!(ht_cell_get_kind (top) == HT_CELL_MARK && is_punctuation (rows, top))
          && !((x == 0 || x == last) && could_be_label (rows, column, x, G_MAXUINT, least)))
        continue;
      text = g_strjoinv (" ", (GStrv) column->pdata);
      if (!ht_reading_is_label (reading, first->line, text))
        continue;
      for (guint y = 0; y < rows->len; y++)
        ht_row_remove_cell (rows->pdata[y], x);
      /* The last column that is left has been split anew. */
      if (first->separator != separator)
        return;
    }
}
