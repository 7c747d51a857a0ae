#include "formats/grid/ht-labels.h"

#include "formats/grid/ht-cell-colors.h"
#include "formats/text/ht-pattern.h"

/* Fewer cells than these count by chance too often. */
#define MIN_COUNT 4
#define MIN_COUNT_UNSEPARATED 6
#define MIN_FOREIGN_COUNT 3

/* A row or a column. */
typedef struct
{
  guint x, y;
  guint length;
  gboolean is_column;
} Edge;

static const char *
get_cell (const HtReading *reading, const Edge *edge, guint i)
{
  return edge->is_column ? ht_row_get_cell (ht_reading_get_row (reading, edge->y + i), edge->x)
                         : ht_row_get_cell (ht_reading_get_row (reading, edge->y), edge->x + i);
}

/* The value of a number, or of a column's letters as a spreadsheet counts them; or -1. */
static int
get_ordinal (const char *cell)
{
  guint number = 0;

  if (ht_symbol_to_number (cell, &number))
    return (int) number;
  for (guint i = 0; cell[i] != '\0'; i++)
    {
      if (i == 2 || !g_ascii_isalpha (cell[i]))
        return -1;
      number = number * 26 + (g_ascii_tolower (cell[i]) - 'a' + 1);
    }
  return *cell != '\0' ? (int) number : -1;
}

static gboolean
follows (const char *cell, const char *before, int step)
{
  return g_ascii_isdigit (*cell) == g_ascii_isdigit (*before) && get_ordinal (before) >= 0
         && get_ordinal (cell) >= 0 && get_ordinal (cell) - step == get_ordinal (before);
}

static gboolean
is_origin (const char *cell)
{
  return get_ordinal (cell) == 0 || get_ordinal (cell) == 1;
}

static gboolean
counts_from (const HtRow *row, guint first)
{
  for (guint x = first + 1; x < row->cells->len; x++)
    if (!follows (ht_row_get_cell (row, x), ht_row_get_cell (row, x - 1), 1))
      return FALSE;
  return row->cells->len >= first + 2 && is_origin (ht_row_get_cell (row, first));
}

gboolean
ht_labels_could_head (const HtRow *row)
{
  return row->separated && (counts_from (row, 0) || counts_from (row, 1));
}

/* The end of the rows of @width below the first, if their first cells count; else 0. */
static guint
find_counted_rows (const HtReading *reading, guint width)
{
  guint end = ht_reading_get_end (reading, 0);
  const char *before = NULL;
  guint n = 0, y;

  for (y = 1; y < end; y++)
    {
      const HtRow *row = ht_reading_get_row (reading, y);

      if (row->is_rule)
        continue;
      if (row->n_cells != width || !row->separated)
        break;
      if (before == NULL ? !is_origin (ht_row_get_cell (row, 0))
                         : !follows (ht_row_get_cell (row, 0), before, 1))
        return row->is_wordy && n > 1 && ht_row_get_kind (row, 0) != HT_CELL_NUMBER ? y : 0;
      before = ht_row_get_cell (row, 0);
      n++;
    }
  return n > 1 ? y : 0;
}

gboolean
ht_labels_strip_table (HtReading *reading, GError **error)
{
  const HtRow *heading = ht_reading_get_row (reading, 0);
  guint end = 0;

  if (!heading->separated || heading->n_cells > HT_BOARD_MAX_SIDE + 1)
    return FALSE;
  if (counts_from (heading, 0))
    end = find_counted_rows (reading, heading->n_cells + 1);
  if (end == 0 && counts_from (heading, 1))
    {
      /* With a corner like its cells, it is a board as well. */
      gboolean is_board = heading->kinds == HT_CELL_NUMBER || heading->kinds == HT_CELL_LETTER;

      end = find_counted_rows (reading, heading->n_cells);
      if (end > 0 && is_board
          && ht_reading_get_row (reading, 1 + ht_reading_get_row (reading, 1)->is_rule)->kinds
                 == heading->kinds
          && (MIN (end, heading->n_cells) < MIN_COUNT
              || !ht_reading_is_label (reading, heading, heading->text, error)))
        return FALSE;
    }
  if (end == 0)
    return FALSE;

  for (guint y = 1; y < end; y++)
    {
      HtRow *row = ht_reading_get_row (reading, y);

      row->origin = HT_ROW_MATRIX;
      if (!row->is_rule)
        ht_row_remove_cell (row, 0);
    }
  ht_reading_drop (reading, 1);
  return TRUE;
}

typedef struct
{
  gboolean counts, is_constant;
  guint n_known; /* cells that the rest of the board has too */
  HtCellKinds kinds, other_kinds;
} Survey;

static Survey
survey_edge (const HtReading *reading, const Edge *edge, guint n_rows)
{
  g_autoptr (GHashTable) others = ht_symbols_new ();
  Survey survey = { FALSE, TRUE };
  guint up = 1, down = 1;

  for (guint i = 0; i < edge->length; i++)
    {
      const char *cell = get_cell (reading, edge, i);

      survey.kinds |= ht_cell_get_kind (cell);
      survey.is_constant &= g_str_equal (cell, get_cell (reading, edge, 0));
      up += i > 0 && follows (cell, get_cell (reading, edge, i - 1), 1);
      down += i > 0 && follows (cell, get_cell (reading, edge, i - 1), -1);
    }
  survey.counts = edge->length > 1 && MAX (up, down) == edge->length;

  for (guint y = 0; y < n_rows; y++)
    {
      const HtRow *row = ht_reading_get_row (reading, y);

      for (guint x = 0; x < row->n_cells; x++)
        if ((edge->is_column ? x != edge->x : y != edge->y)
            && !g_hash_table_contains (others, ht_row_get_cell (row, x)))
          {
            g_hash_table_add (others, ht_symbol_fold (ht_row_get_cell (row, x)));
            survey.other_kinds |= ht_row_get_kind (row, x);
          }
    }
  for (guint i = 0; i < edge->length; i++)
    survey.n_known += ht_symbols_contain (others, get_cell (reading, edge, i));
  return survey;
}

/* As in "1 0121". */
static gboolean
is_numbered_run (const HtRow *row)
{
  return row->n_cells == 2 && ht_row_get_kind (row, 1) != HT_CELL_COLOR
         && HT_MATCHES ("^[^.,]{3,}+$", ht_row_get_cell (row, 1));
}

static gboolean
could_be_label (const HtReading *reading, const Edge *edge, guint n_rows, gboolean is_underlined)
{
  const HtRow *row = ht_reading_get_row (reading, 0);
  Survey survey = survey_edge (reading, edge, n_rows);
  guint least = is_underlined ? 2 : row->separated ? MIN_COUNT : MIN_COUNT_UNSEPARATED;

  if (survey.counts && row->origin != HT_ROW_MATRIX)
    {
      if (row->separated && edge->length >= MIN_FOREIGN_COUNT && survey.n_known == 0)
        return TRUE;
      if (edge->x + edge->y == 0 && (row->separated || !edge->is_column)
          && is_origin (get_cell (reading, edge, 0))
          && (edge->length >= least || (edge->is_column && is_numbered_run (row))))
        return TRUE;
    }
  return edge->is_column && row->separated && row->n_cells > 2
         && (survey.kinds & survey.other_kinds) == 0;
}

/* Whether a column is a mark of punctuation that only fills whole columns, among other cells. */
static gboolean
is_punctuation (const HtReading *reading, guint x, guint n_rows)
{
  const HtRow *first = ht_reading_get_row (reading, 0);
  const char *mark = ht_row_get_cell (first, x);
  HtCellKinds kinds = 0;

  if (ht_cell_get_kind (mark) != HT_CELL_MARK)
    return FALSE;
  for (guint y = 0; y < n_rows; y++)
    {
      const HtRow *row = ht_reading_get_row (reading, y);

      for (guint i = 0; i < row->n_cells; i++)
        if (g_str_equal (ht_row_get_cell (row, i), mark)
            != g_str_equal (ht_row_get_cell (first, i), mark))
          return FALSE;
      kinds |= row->kinds;
    }
  return kinds != HT_CELL_MARK || (n_rows > 2 && strchr ("[](){}|>", *mark) != NULL);
}

static gboolean
strip (HtReading *reading, const Edge *edge, GError **error)
{
  const HtRow *row = ht_reading_get_row (reading, edge->y);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < edge->length; i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s", get_cell (reading, edge, i));
  if (!ht_reading_is_label (reading, row, edge->is_column ? text->str : row->text, error))
    return FALSE;

  if (!edge->is_column)
    ht_reading_remove (reading, edge->y);
  for (guint y = 0; y < edge->length && edge->is_column; y++)
    ht_row_remove_cell (ht_reading_get_row (reading, y), edge->x);
  return TRUE;
}

gboolean
ht_labels_strip_doubtful (HtReading *reading, guint n_rows, gboolean is_underlined, GError **error)
{
  guint width = ht_reading_get_row (reading, 0)->n_cells;
  const Edge edges[] = { { 0, 0, width, FALSE },
                         { 0, 0, n_rows, TRUE },
                         { 0, n_rows - 1, width, FALSE },
                         { width - 1, 0, n_rows, TRUE } };

  for (guint y = 0; y < n_rows; y++)
    if (ht_reading_get_row (reading, y)->n_cells != width)
      return FALSE;
  if (n_rows < 2 || width < 2 || MAX (n_rows, width) > HT_BOARD_MAX_SIDE + 1)
    return FALSE;

  for (guint x = 0; x < width; x++)
    if (is_punctuation (reading, x, n_rows))
      return strip (reading, &(Edge){ x, 0, n_rows, TRUE }, error);
  for (guint i = 0; i < G_N_ELEMENTS (edges); i++)
    if (could_be_label (reading, &edges[i], n_rows, is_underlined && i == 0))
      return strip (reading, &edges[i], error);
  return FALSE;
}
