/* Bytes become lines (ht-lines.c), and lines become game IDs or rows (ht-scanner.c). Rows wait here
 * until more of them would change nothing. Then they are a board on one line, a table with labels
 * (ht-labels.c), a board below its header (ht-header.c), or a paragraph (ht-paragraph.c). */

#include "config.h"

#include "formats/ht-reader.h"

#include <glib/gi18n.h>

#include "formats/grid/ht-grid-format.h"
#include "formats/grid/ht-header.h"
#include "formats/grid/ht-labels.h"
#include "formats/grid/ht-paragraph.h"
#include "formats/grid/ht-scanner.h"
#include "formats/grid/ht-shaped.h"
#include "formats/ids/ht-game-id.h"
#include "formats/ids/ht-tatham-save.h"
#include "formats/text/ht-parsing.h"

/* Room for the largest board with its labels, and a rule between any two rows. */
#define MAX_ROWS 256
#define MAX_CELLS 65536
/* A heading or a header comes on top of the rows, and a start on top of that. */
#define MAX_RUN (HT_BOARD_MAX_SIDE + 2)

struct _HtReader
{
  HtLines *lines;
  HtScanner *scanner;
  HtReaderOptions options;
  HtReading reading;

  HtToken next; /* what ended the rows, if that was an ID or the end */
  HtGameId *id; /* of the last puzzle, if it had one */
  guint n_read;
};

HtReader *
ht_reader_new (HtLines *lines, const HtReaderOptions *options)
{
  HtReader *self = g_new0 (HtReader, 1);

  self->lines = lines;
  self->scanner = ht_scanner_new (lines);
  self->options = *options;
  self->reading.layout = options->layout;
  self->reading.max_colors = options->max_colors;
  self->reading.rows = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_row_free);
  return self;
}

void
ht_reader_free (HtReader *self)
{
  g_clear_pointer (&self->id, ht_game_id_free);
  g_ptr_array_unref (self->reading.rows);
  g_free (self->reading.skipped);
  ht_scanner_free (self->scanner);
  ht_lines_free (self->lines);
  g_free (self);
}

guint
ht_reader_get_error_line (const HtReader *self)
{
  return self->reading.line;
}

/* Whether @row is a whole board, or a damaged one, whatever comes around it. */
static gboolean
stands_alone (const HtReading *reading, const HtRow *row)
{
  if (row->is_rule || row->origin != HT_ROW_LINE)
    return FALSE;
  if (reading->line_board > 0 && row == ht_reading_get_row (reading, 0))
    return !row->is_wordy || row->n_cells == reading->line_board;
  if (row->separated || reading->layout == HT_LAYOUT_GRID)
    return FALSE;
  return (row->n_cells > HT_BOARD_MAX_SIDE && !row->is_wordy)
         || (reading->layout == HT_LAYOUT_LINES && ht_row_get_square_side (row) > 0);
}

/* Whether more rows would change nothing, or take too much room. */
static gboolean
has_enough (const HtReading *reading)
{
  const HtRow *last = ht_reading_get_row (reading, reading->rows->len - 1);
  guint first = 0, run = 0, n_cells = 0;

  if (last == NULL)
    return FALSE;
  if (stands_alone (reading, ht_reading_get_row (reading, 0)) || stands_alone (reading, last)
      || (last->n_cells > HT_BOARD_MAX_SIDE + 1 && !last->is_wordy && !last->is_rule))
    return TRUE;

  for (guint i = 0; i < reading->rows->len; i++)
    {
      const HtRow *row = ht_reading_get_row (reading, i);

      n_cells += row->cells->len;
      run = row->n_cells == last->n_cells ? run + 1 : 0;
      if (row->is_last && row != last)
        {
          first = i + 1;
          run = 0;
        }
    }
  return reading->rows->len >= MAX_ROWS || n_cells >= MAX_CELLS || run > MAX_RUN
         || (last->is_last && ht_paragraph_is_board (reading, first));
}

static void
end_paragraph (HtReading *reading)
{
  if (reading->rows->len > 0)
    {
      ht_reading_get_row (reading, reading->rows->len - 1)->is_last = TRUE;
      return;
    }
  reading->line_board = 0;
  reading->after_header = FALSE;
}

static void
collect_rows (HtReader *self, GError **error)
{
  HtReading *reading = &self->reading;

  while (self->next != HT_TOKEN_ID && self->next != HT_TOKEN_END && !has_enough (reading))
    {
      HtRow *row = NULL;

      self->next = ht_scanner_next (self->scanner, &row, error);
      if (row == NULL || (reading->rows->len > 0 && stands_alone (reading, row)))
        end_paragraph (reading);
      if (row != NULL)
        g_ptr_array_add (reading->rows, row);
    }
  if (*error != NULL)
    reading->line = ht_lines_get_number (self->lines);
}

/* Returns NULL without an error if it has only moved on. */
static HtPuzzle *
take_rows (HtReader *self, GError **error)
{
  HtReading *reading = &self->reading;
  const HtRow *first = ht_reading_get_row (reading, 0);
  HtPuzzle *puzzle = NULL;
  gboolean has_start = FALSE;

  reading->line = first->line;
  reading->beside_id = self->id != NULL || self->next == HT_TOKEN_ID;
  reading->beside_board = self->n_read > 0 || self->next != HT_TOKEN_END;
  if (stands_alone (reading, first))
    puzzle = ht_grid_take_line (reading, error);
  else if (!ht_labels_strip_table (reading, error) && *error == NULL
           && !ht_header_take (reading, &puzzle, &has_start, error))
    puzzle = ht_paragraph_take (reading, error);

  if (puzzle == NULL)
    return NULL;
  g_clear_pointer (&self->id, ht_game_id_free);
  if (!has_start)
    puzzle->game->board->start = ht_board_locate (puzzle->game->board, self->options.start);
  return puzzle;
}

static HtPuzzle *
read_id (HtReader *self, GError **error)
{
  HtPuzzle *puzzle;

  self->next = HT_TOKEN_GAP;
  self->reading.line = ht_lines_get_number (self->lines);
  end_paragraph (&self->reading);
  g_clear_pointer (&self->id, ht_game_id_free);
  if (ht_shaped_sniff (ht_lines_peek (self->lines)))
    return ht_shaped_read (self->lines, &self->reading.line, error);
  if (ht_tatham_save_sniff (ht_lines_peek (self->lines)))
    {
      puzzle = ht_tatham_save_read (self->lines, error);
      if (puzzle == NULL)
        self->reading.line = ht_lines_get_number (self->lines);
      return puzzle;
    }

  self->id = ht_game_id_read (self->lines);
  if (!self->options.eager)
    ht_game_id_read_tail (self->id, self->lines);
  puzzle = ht_game_id_steal_puzzle (self->id, error);
  if (puzzle == NULL)
    g_clear_pointer (&self->id, ht_game_id_free);
  return puzzle;
}

/* A comment may say where a board came from, so its ID counts only if there is no other puzzle. */
static HtPuzzle *
read_last_resort (HtReader *self, GError **error)
{
  const char *text = ht_scanner_get_commented_id (self->scanner, &self->reading.line);
  HtPuzzle *puzzle = NULL;

  if (text != NULL)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
      g_autoptr (HtLines) lines = ht_lines_new_for_bytes (bytes);
      g_autoptr (HtGameId) id = ht_game_id_read (lines);

      puzzle = ht_game_id_steal_puzzle (id, error);
    }
  if (puzzle != NULL || *error != NULL)
    return puzzle;

  self->reading.line = self->reading.skipped_line;
  if (self->reading.skipped != NULL)
    ht_fail_unknown (error, self->reading.skipped);
  else
    ht_fail (error, "%s", _ ("There is no puzzle in it."));
  return NULL;
}

static HtPuzzle *
read_any (HtReader *self, GError **error)
{
  HtPuzzle *puzzle = NULL;

  /* It was handed over eagerly, and its last lines may still be wrong. */
  if (self->id != NULL)
    {
      HtPuzzle *again;

      ht_game_id_read_tail (self->id, self->lines);
      again = ht_game_id_steal_puzzle (self->id, error);
      g_clear_pointer (&again, ht_puzzle_free);
    }

  while (puzzle == NULL && *error == NULL)
    {
      collect_rows (self, error);
      if (*error != NULL)
        break;
      if (self->reading.rows->len > 0)
        puzzle = take_rows (self, error);
      else if (self->next == HT_TOKEN_ID)
        puzzle = read_id (self, error);
      else
        return self->n_read == 0 ? read_last_resort (self, error) : NULL;
    }
  return puzzle;
}

HtPuzzle *
ht_reader_next (HtReader *self, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (HtPuzzle) puzzle = read_any (self, &fault);
  const GError *unreadable = ht_lines_get_error (self->lines);

  /* What came before an unreadable line may be only part of a puzzle. */
  if (unreadable != NULL)
    {
      self->reading.line = ht_lines_get_number (self->lines);
      g_propagate_error (error, g_error_copy (unreadable));
      return NULL;
    }

  if (puzzle != NULL
      && (puzzle->game == NULL
          || ht_check_colors (puzzle->game->board->n_colors, self->options.max_colors, &fault)))
    {
      puzzle->line = self->reading.line;
      self->n_read++;
      return g_steal_pointer (&puzzle);
    }
  if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return NULL;
}
