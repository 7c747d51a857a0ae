#include "config.h"

#include "formats/ht-reader.h"

#include <glib/gi18n.h>

#include "formats/ht-game-id.h"
#include "formats/ht-grid-format.h"
#include "formats/ht-link.h"
#include "formats/ht-parsing.h"
#include "formats/ht-prose.h"
#include "formats/ht-tatham-save.h"

/* Room for the largest board and the most moves, however they are padded. */
#define MAX_ID_BYTES (1 << 20)
#define MAX_TITLES 8

struct _HtReader
{
  HtLines *lines;
  HtReaderOptions options;
  guint line;
  guint n_read;

  GPtrArray *rows;        /* read, and not yet made into a puzzle */
  gboolean in_line_run;   /* the line before was a whole board, so this one must be too */
  GString *unfinished_id; /* handed over eagerly; its other lines are still to come */
  char *skipped;          /* the first line that was taken for a title */
};

HtReader *
ht_reader_new (HtLines *lines, const HtReaderOptions *options)
{
  HtReader *self = g_new0 (HtReader, 1);

  self->lines = lines;
  self->options = *options;
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_row_free);
  self->unfinished_id = g_string_new (NULL);
  return self;
}

void
ht_reader_free (HtReader *self)
{
  ht_lines_free (self->lines);
  g_ptr_array_unref (self->rows);
  g_string_free (self->unfinished_id, TRUE);
  g_free (self->skipped);
  g_free (self);
}

guint
ht_reader_get_error_line (const HtReader *self)
{
  return self->line;
}

/* A row that begins with a spreadsheet's "#DIV/0!" is none. */
static gboolean
is_comment (const char *line)
{
  return line[*line == '"'] == '#'
         && !g_regex_match_simple ("^\"?#[A-Z][A-Z/0!?]+\"?[,;\t]+[^,;\t]", line, 0, 0);
}

static gboolean
is_gap (const char *line)
{
  return ht_row_is_blank (line) || (g_str_has_prefix (line, "```") && !ht_game_id_sniff (line));
}

/* The current line if it goes on with the puzzle before it; else NULL. */
static const char *
peek_continuation (HtReader *self)
{
  const char *line;

  while ((line = ht_lines_peek (self->lines)) != NULL && is_comment (line))
    ht_lines_advance (self->lines);
  return line == NULL || is_gap (line) || ht_game_id_sniff (line) || ht_tatham_save_sniff (line)
             ? NULL
             : line;
}

gboolean
ht_reader_has_more (HtReader *self)
{
  const char *line;

  if (self->rows->len > 0)
    return TRUE;
  for (; (line = ht_lines_peek (self->lines)) != NULL && (is_comment (line) || is_gap (line));
       ht_lines_advance (self->lines))
    self->in_line_run = FALSE;
  return line != NULL;
}

static HtPuzzle *
finish_id (HtReader *self, GError **error)
{
  GString *id = self->unfinished_id;
  HtPuzzle *puzzle;

  for (const char *line; id->len < MAX_ID_BYTES && (line = peek_continuation (self)) != NULL;
       ht_lines_advance (self->lines))
    g_string_append (id, line);
  puzzle = ht_game_id_parse (id->str, error);
  g_string_truncate (id, 0);
  return puzzle;
}

static HtPuzzle *
read_id (HtReader *self, GError **error)
{
  HtPuzzle *puzzle;

  g_string_assign (self->unfinished_id, ht_lines_peek (self->lines));
  ht_lines_advance (self->lines);
  puzzle = self->options.eager ? ht_game_id_parse (self->unfinished_id->str, NULL) : NULL;
  return puzzle != NULL ? puzzle : finish_id (self, error);
}

static const HtRow *
get_row (const HtReader *self, guint index)
{
  return self->rows->pdata[index];
}

static void
skip_rows (HtReader *self, guint n)
{
  if (self->skipped == NULL && n > 0)
    self->skipped = g_strdup (get_row (self, 0)->text);
  g_ptr_array_remove_range (self->rows, 0, n);
}

/* Whether the row is a whole board, or a damaged one, whatever comes around it. */
static gboolean
stands_alone (const HtReader *self, const HtRow *row)
{
  if (row->separated || self->options.layout == HT_LAYOUT_GRID)
    return FALSE;
  return row->n_cells > HT_BOARD_MAX_SIDE
         || (self->options.layout == HT_LAYOUT_LINES && ht_row_get_square_side (row) > 0);
}

static gboolean
ends_in_thesis (const HtReader *self)
{
  guint n = self->rows->len;

  return n >= 2 && ht_thesis_sniff (get_row (self, n - 2), get_row (self, n - 1));
}

/* Reads rows for as long as they can belong to one board. */
static void
collect_rows (HtReader *self)
{
  const char *line;

  while (self->rows->len <= HT_BOARD_MAX_SIDE + MAX_TITLES
         && (line = peek_continuation (self)) != NULL)
    {
      g_autoptr (HtRow) row = ht_row_new (line, ht_lines_get_number (self->lines));
      gboolean alone = self->in_line_run || stands_alone (self, row);

      if (alone && self->rows->len > 0)
        return;
      g_ptr_array_add (self->rows, g_steal_pointer (&row));
      ht_lines_advance (self->lines);
      if (alone || ends_in_thesis (self))
        return;
    }
}

static HtPuzzle *
take_line (HtReader *self, GError **error)
{
  g_autoptr (HtRow) row = g_ptr_array_steal_index (self->rows, 0);

  self->in_line_run = TRUE;
  return ht_grid_parse_line (row, self->options.max_colors, &self->line, error);
}

static HtPuzzle *
take_thesis (HtReader *self, GError **error)
{
  HtPuzzle *puzzle = ht_thesis_parse (get_row (self, 0), get_row (self, 1),
                                      self->options.max_colors, &self->line, error);
  const char *length = puzzle != NULL ? peek_continuation (self) : NULL;

  /* The optimal length is the solver's to find. */
  if (length != NULL && g_regex_match_simple ("^\"?[0-9]+[\",;]*$", length, 0, 0))
    ht_lines_advance (self->lines);
  g_ptr_array_set_size (self->rows, 0);
  return puzzle;
}

/* How many rows, from the first, could each be a board of 10 by 10 or a row of 100. */
static guint
count_hundreds (const HtReader *self)
{
  guint n = 0;

  while (n < self->rows->len && !get_row (self, n)->separated
         && get_row (self, n)->n_cells == HT_BOARD_MAX_SIDE)
    n++;
  return n;
}

/* Whether the rows lead up to a link and end in no board, as those of a copied result do. */
static gboolean
introduces_link (HtReader *self)
{
  guint n = self->rows->len;
  const HtRow *last = get_row (self, n - 1);
  const HtRow *before = get_row (self, n - MIN (n, 2));
  const char *next;

  if (before->separated == last->separated || last->separated || ht_row_get_square_side (last) > 0)
    return FALSE;
  next = ht_lines_peek (self->lines);
  return next != NULL && ht_link_sniff (next);
}

/* Makes a puzzle of the first rows. Returns NULL without an error if they were only a title. */
static HtPuzzle *
take_rows (HtReader *self, GError **error)
{
  HtLayout layout = self->options.layout;
  g_autoptr (GPtrArray) rows = NULL;
  const HtRow *first;
  gboolean last;

  if (introduces_link (self))
    {
      skip_rows (self, self->rows->len);
      return NULL;
    }
  while (!self->in_line_run && count_hundreds (self) == 0
         && !(self->rows->len == 2 && ends_in_thesis (self)) && ht_prose_is_title (self->rows))
    skip_rows (self, 1);

  first = get_row (self, 0);
  self->line = first->line;
  if (self->rows->len == 2 && ends_in_thesis (self))
    return take_thesis (self, error);
  if (self->in_line_run || stands_alone (self, first))
    return take_line (self, error);
  if (layout == HT_LAYOUT_AUTO && count_hundreds (self) > 0
      && (count_hundreds (self) > HT_BOARD_MAX_SIDE || self->rows->len == 1))
    return take_line (self, error);
  if (layout == HT_LAYOUT_AUTO && count_hundreds (self) == self->rows->len)
    {
      g_set_error_literal (
          error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_AMBIGUOUS,
          _ ("Lines of 100 characters could be the rows of one board, or each a board of 10 × 10."));
      return NULL;
    }

  rows = g_steal_pointer (&self->rows);
  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_row_free);
  last = rows->len > 1 ? FALSE : !ht_reader_has_more (self);
  if (ht_prose_is_text (rows) && !(last && layout != HT_LAYOUT_AUTO))
    {
      const HtRow *end = rows->pdata[rows->len - 1];

      if (ht_prose_has_cells (first) || ht_prose_has_cells (end)
          || (self->n_read > 0 && !ht_reader_has_more (self)))
        ht_fail_unknown (error, first->text);
      if (self->skipped == NULL)
        self->skipped = g_strdup (first->text);
      return NULL;
    }

  if (!first->separated
      && (layout == HT_LAYOUT_LINES
          || (layout == HT_LAYOUT_AUTO && last && self->n_read == 0
              && ht_row_get_square_side (first) > 0)))
    return ht_grid_parse_line (first, self->options.max_colors, &self->line, error);
  return ht_grid_parse (rows, self->options.max_colors, &self->line, error);
}

static HtPuzzle *
read_any (HtReader *self, GError **error)
{
  HtPuzzle *puzzle = NULL;

  if (self->unfinished_id->len > 0)
    {
      g_autoptr (HtPuzzle) again = finish_id (self, error);

      if (again == NULL)
        return NULL;
    }

  while (puzzle == NULL && *error == NULL && ht_reader_has_more (self))
    {
      if (self->rows->len == 0 && peek_continuation (self) == NULL)
        {
          self->line = ht_lines_get_number (self->lines);
          self->in_line_run = FALSE;
          if (ht_game_id_sniff (ht_lines_peek (self->lines)))
            return read_id (self, error);
          puzzle = ht_tatham_save_read (self->lines, error);
          if (puzzle == NULL)
            self->line = ht_lines_get_number (self->lines);
          return puzzle;
        }

      if (self->rows->len == 0)
        collect_rows (self);
      puzzle = take_rows (self, error);
    }
  if (puzzle != NULL)
    puzzle->game->board->start = ht_board_locate (puzzle->game->board, self->options.start);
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
      self->line = ht_lines_get_number (self->lines);
      g_propagate_error (error, g_error_copy (unreadable));
      return NULL;
    }

  if (puzzle != NULL
      && (puzzle->game == NULL
          || ht_check_colors (puzzle->game->board->n_colors, self->options.max_colors, &fault)))
    {
      puzzle->line = self->line;
      self->n_read++;
      return g_steal_pointer (&puzzle);
    }

  if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  else if (self->n_read == 0 && self->skipped != NULL)
    ht_fail_unknown (error, self->skipped);
  else if (self->n_read == 0)
    ht_fail (error, "%s", _ ("There is no puzzle in it."));
  return NULL;
}
