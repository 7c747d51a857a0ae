/* Bytes become lines (ht-lines.c), and lines become exact forms or rows (ht-reading.c). Among the
 * rows, ht-block.c finds each board. */

#include "config.h"

#include "formats/ht-reader.h"

#include <glib/gi18n.h>

#include "formats/grid/ht-block.h"
#include "formats/grid/ht-shaped.h"
#include "formats/ids/ht-game-id.h"
#include "formats/ids/ht-tatham.h"

/* A puzzle or an error. */
typedef struct
{
  HtPuzzle *puzzle;
  char *doubtful; /* its text, if it is a board only when it is alone */
  GError *error;
  guint line;
} Find;

struct _HtReader
{
  HtReading reading;
  gboolean eager;
  HtGameId *id;  /* of the last puzzle, if it had one */
  Find *pending; /* the one after that which was handed over */

  /* What an error may have left unread. */
  enum
  {
    IN_ROWS,
    IN_LINES,
    IN_ID
  } last_form;
  guint form_line; /* where the last exact form began */
};

static void
find_free (Find *self)
{
  g_clear_pointer (&self->puzzle, ht_puzzle_free);
  g_clear_error (&self->error);
  g_free (self->doubtful);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Find, find_free)

HtReader *
ht_reader_new (HtLines *lines, const HtReaderOptions *options)
{
  HtReader *self = g_new0 (HtReader, 1);

  self->reading = ht_reading_start (lines, options->layout, options->start, options->max_colors);
  self->reading.anywhere = options->anywhere;
  self->eager = options->eager;
  return self;
}

void
ht_reader_free (HtReader *self)
{
  g_clear_pointer (&self->id, ht_game_id_free);
  g_clear_pointer (&self->pending, find_free);
  ht_reading_clear (&self->reading);
  g_free (self);
}

guint
ht_reader_get_error_line (const HtReader *self)
{
  return self->reading.line;
}

static HtPuzzle *
read_exact_form (HtReader *self)
{
  HtReading *reading = &self->reading;
  HtLines *lines = reading->lines;
  HtPuzzle *puzzle;

  reading->is_at_exact_form = reading->had_header = FALSE;
  reading->line_width = 0;
  reading->line = ht_lines_get_number (lines);
  g_clear_pointer (&self->id, ht_game_id_free);
  self->last_form = IN_LINES;
  self->form_line = reading->line;
  if (ht_shaped_sniff (ht_lines_peek (lines)))
    return ht_shaped_read (lines, &reading->line, &reading->error);
  if (ht_tatham_save_sniff (ht_lines_peek (lines)))
    return ht_tatham_save_read (lines, &reading->line, &reading->error);

  self->last_form = IN_ID;
  self->id = ht_game_id_read (lines);
  puzzle = ht_game_id_finish (self->id, self->eager, &reading->error);
  if (puzzle == NULL)
    g_clear_pointer (&self->id, ht_game_id_free);
  return puzzle;
}

/* Or NULL at the end. */
static Find *
find_next (HtReader *self)
{
  HtReading *reading = &self->reading;
  Find find = { NULL };

  while (find.puzzle == NULL && reading->error == NULL)
    if (ht_reading_peek (reading, 0)->type != HT_ROW_END)
      {
        self->last_form = IN_ROWS;
        find.puzzle = ht_block_take (reading, &find.doubtful);
        if (find.puzzle != NULL && find.doubtful == NULL)
          g_clear_pointer (&self->id, ht_game_id_free);
      }
    else if (reading->is_at_exact_form)
      find.puzzle = read_exact_form (self);
    else
      return NULL;
  find.error = g_steal_pointer (&reading->error);
  find.line = reading->line;
  return g_memdup2 (&find, sizeof find);
}

/* A doubtful one that is not alone may be a label. Beside an ID it is prose. */
static HtPuzzle *
find_board (HtReader *self)
{
  HtReading *reading = &self->reading;

  for (;; g_clear_error (&reading->error))
    {
      g_autoptr (Find) find =
          self->pending != NULL ? g_steal_pointer (&self->pending) : find_next (self);

      if (find == NULL)
        return NULL;
      if (find->doubtful != NULL && reading->n_read == 0)
        self->pending = find_next (self);
      reading->error = g_steal_pointer (&find->error);
      reading->line = find->line;
      if (find->doubtful == NULL || (reading->n_read == 0 && self->pending == NULL)
          || (self->id == NULL && !ht_reading_is_label (reading, find->line, find->doubtful)))
        return g_steal_pointer (&find->puzzle);
    }
}

/* A comment may say where a board came from, so its ID counts only if there is no other puzzle. */
static HtPuzzle *
find_last_resort (HtReading *reading)
{
  const char *text = reading->commented_id;

  if (text != NULL)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
      g_autoptr (HtLines) lines = ht_lines_new_for_bytes (bytes);
      g_autoptr (HtGameId) id = ht_game_id_read (lines);
      HtPuzzle *puzzle = ht_game_id_finish (id, FALSE, &reading->error);

      reading->line = reading->comment_line;
      if (puzzle != NULL || reading->error != NULL)
        return puzzle;
    }

  reading->line = reading->skipped_line;
  if (reading->skipped != NULL)
    ht_fail_unknown (&reading->error, reading->skipped);
  else
    ht_fail (&reading->error, "%s", _ ("There is no puzzle in it."));
  return NULL;
}

static void
check_board (HtReading *reading, HtPuzzle *puzzle)
{
  const HtBoard *board = puzzle->game->board;

  /* A grid is known to be a Mosaic only now, since its header may have named a start. */
  if (ht_check_colors (board->n_colors, reading->max_colors, &reading->error) && reading->anywhere
      && board->anywhere && ht_check_shape (board, &reading->error))
    {
      g_free (puzzle->game_name);
      puzzle->game_name = g_strdup ("mosaic");
    }
}

HtPuzzle *
ht_reader_next (HtReader *self, GError **error)
{
  HtReading *reading = &self->reading;
  /* An ID that was handed over eagerly may still be wrong in its last lines. */
  G_GNUC_UNUSED g_autoptr (HtPuzzle) last =
      self->id != NULL ? ht_game_id_finish (self->id, FALSE, &reading->error) : NULL;
  g_autoptr (HtPuzzle) puzzle = reading->error == NULL ? find_board (self) : NULL;
  const GError *fault;

  if (puzzle == NULL && reading->error == NULL && reading->n_read == 0)
    puzzle = find_last_resort (reading);
  if (puzzle != NULL && puzzle->game != NULL && reading->error == NULL)
    check_board (reading, puzzle);

  /* What came before an unreadable line may be only part of a puzzle. */
  fault = ht_lines_get_error (reading->lines);
  fault = fault != NULL ? fault : reading->nest.error;
  if (fault != NULL)
    reading->line = ht_lines_get_number (reading->lines);
  else
    fault = reading->error;
  if (fault != NULL)
    g_propagate_error (error, g_error_copy (fault));
  if (fault != NULL || puzzle == NULL)
    return NULL;
  puzzle->first_line = reading->line;
  reading->n_read++;
  return g_steal_pointer (&puzzle);
}

/* A shaped board or a saved game ends with an empty line, or where the next begins. */
static void
pass_lines (HtReader *self)
{
  HtLines *lines = self->reading.lines;

  for (const char *line; (line = ht_lines_peek (lines)) != NULL; ht_lines_skip_to (lines, NULL))
    if (ht_lines_get_number (lines) > self->form_line
        && (*line == '\0' || ht_shaped_sniff (line) || ht_tatham_save_sniff (line)
            || ht_game_id_find (line) == line))
      return;
}

/* What is left of a damaged grid must not pass for a smaller one. A lone number may be the header
 * of the next. */
static void
pass_rows (HtReading *reading)
{
  for (const HtRow *row; (row = ht_reading_peek (reading, 0))->type != HT_ROW_END;
       ht_reading_drop (reading, 1))
    {
      gboolean ends_board = reading->line_width > 0 || row->type >= HT_ROW_TEXT
                            || (reading->had_header && row->width <= 2 && row->separator == '\0');

      /* Brackets may hold many boards on one line. */
      if (row->line > reading->line ? ends_board
                                    : row->line == reading->line && row->type == HT_ROW_GAP)
        return;
    }
}

gboolean
ht_reader_go_on (HtReader *self)
{
  HtReading *reading = &self->reading;

  if (ht_lines_get_error (reading->lines) != NULL || reading->nest.error != NULL
      || g_error_matches (reading->error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_RULES))
    return FALSE;
  g_clear_error (&reading->error);
  g_clear_pointer (&self->id, ht_game_id_free);
  reading->n_read++;
  if (self->pending == NULL && self->last_form == IN_LINES)
    pass_lines (self);
  else if (self->pending == NULL && self->last_form == IN_ROWS)
    pass_rows (reading);
  return TRUE;
}
