#include "config.h"

#include "formats/grid/ht-paragraph.h"

#include <glib/gi18n.h>

#include "formats/grid/ht-cell-colors.h"
#include "formats/grid/ht-grid-format.h"
#include "formats/grid/ht-header.h"
#include "formats/grid/ht-labels.h"
#include "formats/grid/ht-prose.h"
#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

/* A lone row with fewer cells may as well be a number, a date or a cheer. */
#define MIN_LONG_ROW 25
/* A lone row of this many cells, if they fill a square, is more likely a board without its rows. */
#define MIN_FLAT_BOARD 16
/* Markup without spaces: "[1][2][3]", "<td>1</td><td>". */
#define TAGS "(?:[\\[(<][-/0-9a-z.]++[\\])>][^\\[(<]*+){3}"

gboolean
ht_paragraph_is_board (const HtReading *reading, guint first)
{
  HtBody body = ht_body_find (reading, first);

  return body.n_rows > 1 ? body.n_rows > 2 || !ht_header_could_span (reading, body.end - 2)
                         : body.width >= HT_BOARD_MAX_SIDE && !body.separated;
}

static gboolean
is_short_row (const HtBody *body)
{
  return body->n_rows == 1 && body->width < MIN_LONG_ROW;
}

static gboolean
is_cheer (const HtBody *body)
{
  return is_short_row (body) && (body->kinds & ~(HT_CELL_EMOJI | HT_CELL_MARK | HT_CELL_NONE)) == 0;
}

static gboolean
has_company (const HtReading *reading, guint first)
{
  while (!reading->beside_board && first < reading->rows->len)
    {
      HtBody body = ht_body_find (reading, first);

      if (body.n_rows > 0 && !is_cheer (&body))
        return TRUE;
      first = body.end;
    }
  return reading->beside_board;
}

static gboolean
is_prose_at (const HtReading *reading, const HtBody *body, guint index)
{
  g_autoptr (HtRow) inside = NULL;

  return ht_body_judge (body, reading, index, &inside) == HT_VERDICT_PROSE;
}

static gboolean
is_prose (const HtReading *reading, const HtBody *body)
{
  if (!is_cheer (body))
    return body->n_rows == 0;
  for (guint i = body->first; i < body->end; i++)
    if (ht_reading_get_row (reading, i) != body->row && !is_prose_at (reading, body, i))
      return FALSE;
  return ht_row_count_symbols (body->row) == 1 || has_company (reading, body->end);
}

static gboolean
is_one_board (HtReading *reading, GError **error)
{
  return ht_reading_is_one_board (
      reading, _ ("These rows are set apart, so they could be one board or several."), error);
}

/* Whether the paragraphs at @end are each one row of the same board, as with double spacing. */
static gboolean
is_spaced (const HtReading *reading, guint end)
{
  const HtRow *above = ht_reading_get_row (reading, end - 1);
  const HtRow *below = ht_reading_get_row (reading, end);
  const HtRow *third = ht_reading_get_row (reading, end + 1);
  g_autoptr (GHashTable) symbols = ht_symbols_new ();

  if (below == NULL || below->n_cells != above->n_cells || below->separated != above->separated
      || above->is_rule || below->is_rule || ((above->kinds | below->kinds) & HT_CELL_NONE) != 0
      || (above->n_cells >= HT_BOARD_MAX_SIDE && !above->separated)
      || ht_body_find (reading, end).n_rows > 1)
    return FALSE;
  /* Three lone lines of characters are seldom equally long by chance. */
  if (below->is_last && third != NULL && third->is_last && third->n_cells == below->n_cells
      && below->n_cells > 2 && ((below->kinds | third->kinds) & HT_CELL_WORD) == 0)
    return TRUE;
  ht_row_collect (above, symbols);
  if (above->is_wordy || below->is_wordy)
    return above->n_cells > 2
           && (3 * ht_row_count_known (below, symbols) >= below->n_cells
               || (ht_row_is_capitals (above) && ht_row_is_capitals (below))
               || (above->separated ? 2 * g_hash_table_size (symbols) <= above->n_cells
                                    : ht_row_count_known (below, symbols) > 0));
  return (above->kinds & below->kinds) != 0;
}

static void
join_spaced (HtReading *reading, guint end)
{
  guint width = ht_reading_get_row (reading, end - 1)->n_cells;

  for (const HtRow *row; (row = ht_reading_get_row (reading, end)) != NULL && row->n_cells == width;
       end++)
    {
      ht_reading_get_row (reading, end - 1)->is_last = FALSE;
      if (!row->is_last)
        return;
    }
}

/* Settles the row at @index, if it is in doubt. Returns whether that changed the rows. */
static gboolean
settle (HtReading *reading, const HtBody *body, guint index, GError **error)
{
  HtRow *row = ht_reading_get_row (reading, index);
  g_autoptr (HtRow) inside = NULL;

  if (ht_body_judge (body, reading, index, &inside) == HT_VERDICT_CELLS || row->is_rule
      || (inside == NULL && row->n_cells != body->width && row->is_wordy))
    return FALSE;
  if (ht_reading_is_label (reading, row, row->text, error))
    {
      ht_reading_remove (reading, index);
      return TRUE;
    }
  if (inside == NULL || *error != NULL || inside->n_cells != body->width
      || inside->n_cells == row->n_cells)
    return *error != NULL;
  inside->is_last = row->is_last;
  reading->rows->pdata[index] = g_steal_pointer (&inside);
  ht_row_free (row);
  return TRUE;
}

/* Removes the rules among the first @n_rows: those of a table, or one under its heading. */
static gboolean
remove_rules (HtReading *reading, const HtBody *body, guint *n_rows, GError **error)
{
  g_autoptr (GArray) rules = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < *n_rows; i++)
    if (ht_reading_get_row (reading, i)->is_rule && is_prose_at (reading, body, i))
      g_array_append_val (rules, i);
  if (rules->len > 0 && 2 * rules->len + 1 != *n_rows
      && g_array_index (rules, guint, rules->len - 1) > 1 && !is_one_board (reading, error))
    {
      *n_rows = g_array_index (rules, guint, 0);
      return *error == NULL;
    }
  for (guint i = rules->len; i-- > 0; (*n_rows)--)
    ht_reading_remove (reading, g_array_index (rules, guint, i));
  return TRUE;
}

/* Whether the rows were broken up by something else than the board's width. */
static gboolean
hides_its_rows (const HtReading *reading, guint n_rows)
{
  const HtRow *first = ht_reading_get_row (reading, 0);
  const HtRow *last = ht_reading_get_row (reading, n_rows - 1);

  if (first->origin == HT_ROW_MATRIX && first->n_cells > HT_BOARD_MAX_SIDE)
    return FALSE;
  if (first->origin != HT_ROW_LINE && (n_rows == 1 || first->n_cells == 1))
    return TRUE;
  if (n_rows > 1)
    return first->origin == HT_ROW_LIST && first->line != last->line
           && first->line == ht_reading_get_row (reading, 1)->line;
  if ((first->kinds & HT_CELL_MARK) != 0 && first->kinds != HT_CELL_MARK)
    return TRUE;
  return first->separated && first->n_cells > 1 && first->n_cells <= HT_BOARD_MAX_SIDE
         && ((first->n_cells >= MIN_FLAT_BOARD && ht_row_get_square_side (first) > 0)
             || (strspn (ht_row_get_cell (first, 0), "0123456789") > 2)
             || (first->is_wordy && 2 * ht_row_count_symbols (first) > first->n_cells));
}

static HtPuzzle *
take_rows (HtReading *reading, const HtBody *body, guint n_rows, GError **error)
{
  const HtRow *first = ht_reading_get_row (reading, 0);
  gboolean is_alone = n_rows == 1 && !has_company (reading, body->end);

  if (!first->separated && reading->layout != HT_LAYOUT_GRID && HT_MATCHES (TAGS, first->text))
    {
      ht_fail_unknown (error, first->text);
      return NULL;
    }
  if (!first->separated && first->n_cells == HT_BOARD_MAX_SIDE && body->n_rows == n_rows
      && reading->layout == HT_LAYOUT_AUTO)
    {
      if (n_rows == 1 || n_rows > HT_BOARD_MAX_SIDE)
        return ht_grid_take_line (reading, error);
      ht_reading_is_one_board (
          reading,
          _ ("Lines of 100 characters could be the rows of one board, or each a board of 10 × 10."),
          error);
      return NULL;
    }
  if (!first->separated && first->origin == HT_ROW_LINE
      && (reading->layout == HT_LAYOUT_LINES
          || (reading->layout != HT_LAYOUT_GRID && is_alone && first->kinds != HT_CELL_MARK
              && ht_row_get_square_side (first) > 0)))
    return ht_grid_take_line (reading, error);

  if (n_rows == 1 && !is_alone && is_short_row (body)
      && (first->n_cells < 4 || 2 * ht_row_count_symbols (first) > first->n_cells
          || reading->after_header))
    {
      if (ht_reading_is_label (reading, first, first->text, error))
        ht_reading_drop (reading, 1);
      if (reading->layout != HT_LAYOUT_GRID && reading->layout != HT_LAYOUT_LINES)
        return NULL;
    }
  if (reading->layout != HT_LAYOUT_GRID && (first->kinds & HT_CELL_NONE) == 0
      && hides_its_rows (reading, n_rows))
    {
      ht_fail (error, "%s", _ ("The text does not say where the rows of the board end."));
      return NULL;
    }
  return ht_grid_take (reading, n_rows, error);
}

HtPuzzle *
ht_paragraph_take (HtReading *reading, GError **error)
{
  HtBody body = ht_body_find (reading, 0);
  const HtRow *last = ht_reading_get_row (reading, body.end - 1);
  guint n_rows = body.end, n_titles = 0;
  gboolean is_underlined;

  if (reading->beside_id && (body.n_rows == 0 || is_short_row (&body)))
    n_titles = body.end;
  else if (body.n_rows <= 1 && (body.n_rows == 0 || body.row == last)
           && is_spaced (reading, body.end))
    {
      reading->line = last->line;
      if (is_one_board (reading, error))
        join_spaced (reading, body.end);
      if (reading->layout != HT_LAYOUT_LINES)
        return NULL;
    }
  /* A board may begin in the last rows of a paragraph that is too long to be read at once. */
  if (n_titles == 0 && is_prose (reading, &body))
    n_titles = last->is_last ? body.end : (body.end + 1) / 2;
  else if (n_titles == 0)
    while (n_titles < body.end && is_prose_at (reading, &body, n_titles)
           && (n_titles == 0 || !ht_labels_could_head (ht_reading_get_row (reading, n_titles))))
      n_titles++;
  if (n_titles > 0)
    {
      ht_reading_skip (reading, n_titles, error);
      return NULL;
    }

  while (is_prose_at (reading, &body, n_rows - 1))
    n_rows--;
  for (guint i = 0; i < n_rows; i++)
    if (settle (reading, &body, i, error))
      return NULL;

  is_underlined = n_rows > 2 && ht_reading_get_row (reading, 1)->is_rule
                  && !ht_reading_get_row (reading, MIN (3, n_rows - 1))->is_rule;
  if (!remove_rules (reading, &body, &n_rows, error))
    return NULL;
  body.end = ht_reading_get_end (reading, 0);
  if (ht_labels_strip_doubtful (reading, n_rows, is_underlined, error) || *error != NULL)
    return NULL;
  return take_rows (reading, &body, n_rows, error);
}
