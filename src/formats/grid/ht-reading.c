#include "config.h"

#include "formats/grid/ht-reading.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

#define MAX_GAPS 16

const HtRow *
ht_reading_peek (HtReading *self, guint index)
{
  return ht_scanner_peek (&self->scanner, index);
}

guint
ht_reading_pass_gaps (HtReading *self, guint index)
{
  guint end = index + MAX_GAPS;

  while (index < end && ht_reading_peek (self, index)->type >= HT_ROW_BARE
         && ht_reading_peek (self, index)->type != HT_ROW_END)
    index++;
  return index;
}

void
ht_reading_drop (HtReading *self, guint n_rows)
{
  g_ptr_array_remove_range (self->scanner.rows, 0, n_rows);
}

gboolean
ht_reading_check_prose (HtReading *self, guint n_rows)
{
  for (guint i = 0; i < n_rows; i++)
    {
      const HtRow *row = ht_reading_peek (self, i);

      if (row->type > HT_ROW_TEXT)
        continue;
      self->line = row->line;
      if (HT_MATCHES ("\\d{25}|\\d:\\d{6}", row->text))
        return ht_fail_unknown (&self->error, row->text);
      if (!ht_check_no_rules (row->text, &self->error))
        return FALSE;
      if (self->skipped == NULL)
        {
          self->skipped = g_strdup (row->text);
          self->skipped_line = row->line;
        }
    }
  return TRUE;
}

gboolean
ht_reading_skip (HtReading *self, guint n_rows)
{
  ht_reading_check_prose (self, n_rows);
  ht_reading_drop (self, n_rows);
  return TRUE;
}

gboolean
ht_reading_is_label (HtReading *self, guint line, const char *text)
{
  if (self->layout == HT_LAYOUT_AUTO && self->error == NULL)
    {
      g_autofree char *excerpt = ht_excerpt (text);

      self->line = line;
      g_set_error (&self->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_LABEL,
                   /* Translators: a label is a heading, a header or a remark beside the board. */
                   _ ("“%s” could be cells or a label."), excerpt);
    }
  return self->layout == HT_LAYOUT_LABELED;
}

gboolean
ht_reading_is_one_board (HtReading *self, guint line, const char *question)
{
  if (self->layout == HT_LAYOUT_AUTO && self->error == NULL)
    {
      self->line = line;
      g_set_error_literal (&self->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_AMBIGUOUS, question);
    }
  return self->layout == HT_LAYOUT_GRID || self->layout == HT_LAYOUT_LABELED;
}

static gboolean
check_row (HtReading *self, const HtRow *row, const HtRow *typical)
{
  self->line = row->indent < typical->indent ? typical->line : row->line;
  for (guint i = 0; i < row->cells->len && (row->kinds & HT_CELL_NONE) != 0; i++)
    {
      const char *cell = row->cells->pdata[i];

      if (*cell == '\0')
        return ht_fail_empty (&self->error, row->indent + i);
      if (ht_cell_get_kind (cell) == HT_CELL_NONE
          || (row->separator != '\0' && strchr ("[](){}|", *cell) != NULL))
        return ht_fail_on (&self->error, _ ("“%s” cannot be a cell."), cell);
    }
  if (row->indent != typical->indent)
    return ht_fail_empty (&self->error, MIN (row->indent, typical->indent));
  return ht_check_row_width (row->width, typical->width, &self->error);
}

gboolean
ht_reading_check (HtReading *self, const GPtrArray *rows)
{
  const HtRow *typical = rows->pdata[0];

  /* An error names the odd one out. */
  if (rows->len > 2 && ht_row_fits (rows->pdata[1], rows->pdata[2])
      && !ht_row_fits (typical, rows->pdata[1]))
    typical = rows->pdata[1];
  for (guint i = 0; i < rows->len; i++)
    if (!check_row (self, rows->pdata[i], typical))
      return FALSE;
  self->line = ht_rows_get (rows, 0)->line;
  return TRUE;
}

HtPuzzle *
ht_reading_make (HtReading *self, const GPtrArray *rows, guint width)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  HtPuzzle *puzzle;

  if (!ht_check_size (width, rows->len * ht_rows_get (rows, 0)->width / width, &self->error))
    return NULL;
  for (guint i = 0; i < rows->len; i++)
    {
      const HtRow *row = rows->pdata[i];

      /* Without its label, a row may have been split anew since it was checked. */
      if (!ht_check_row_width (row->width, ht_rows_get (rows, 0)->width, &self->error))
        {
          self->line = row->line;
          return NULL;
        }
      g_ptr_array_extend (cells, row->cells, NULL, NULL);
    }
  puzzle = ht_cells_to_puzzle (cells, width, self->max_colors, &self->error);
  if (puzzle != NULL)
    puzzle->game->board->start = ht_board_locate (puzzle->game->board, self->start);
  return puzzle;
}
