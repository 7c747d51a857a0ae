/* Bytes become lines (ht-lines.c), and lines become exact forms or rows (ht-scanner.c). Among the
 * rows, ht-block.c finds each board. */

#include "config.h"

#include "formats/ht-reader.h"

#include <glib/gi18n.h>

#include "formats/grid/ht-block.h"
#include "formats/grid/ht-shaped.h"
#include "formats/ids/ht-game-id.h"
#include "formats/ids/ht-tatham-save.h"
#include "formats/text/ht-parsing.h"

/* A puzzle or an error; or neither, at the end. */
typedef struct
{
  HtPuzzle *puzzle;
  GError *error;
  guint line;
  char *doubtful; /* its text, if it is a board only when it is alone */
} Find;

struct _HtReader
{
  HtReading reading;
  gboolean eager;
  HtGameId *id; /* of the last puzzle, if it had one */
  Find pending; /* the one after that which was handed over */
};

static void
find_clear (Find *self)
{
  g_clear_pointer (&self->puzzle, ht_puzzle_free);
  g_clear_error (&self->error);
  g_clear_pointer (&self->doubtful, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Find, find_clear)

static gboolean
is_found (const Find *self)
{
  return self->puzzle != NULL || self->error != NULL;
}

static Find
steal (Find *self)
{
  Find stolen = *self;

  *self = (Find){ 0 };
  return stolen;
}

HtReader *
ht_reader_new (HtLines *lines, const HtReaderOptions *options)
{
  HtReader *self = g_new0 (HtReader, 1);

  self->reading = (HtReading){ ht_scanner_start (lines), options->layout, options->start,
                               options->max_colors, .symbols = ht_alphabet_of (NULL) };
  self->eager = options->eager;
  return self;
}

void
ht_reader_free (HtReader *self)
{
  g_clear_pointer (&self->id, ht_game_id_free);
  find_clear (&self->pending);
  ht_alphabet_clear (&self->reading.symbols);
  g_free (self->reading.skipped);
  ht_scanner_clear (&self->reading.scanner);
  g_free (self);
}

guint
ht_reader_get_error_line (const HtReader *self)
{
  return self->reading.line;
}

static HtPuzzle *
read_exact_form (HtReader *self, GError **error)
{
  HtReading *reading = &self->reading;
  HtLines *lines = reading->scanner.lines;
  HtPuzzle *puzzle;

  reading->scanner.is_at_exact_form = reading->had_header = FALSE;
  reading->line_width = 0;
  reading->line = ht_lines_get_number (lines);
  g_clear_pointer (&self->id, ht_game_id_free);
  if (ht_shaped_sniff (ht_lines_peek (lines)))
    return ht_shaped_read (lines, &reading->line, error);
  if (ht_tatham_save_sniff (ht_lines_peek (lines)))
    {
      puzzle = ht_tatham_save_read (lines, error);
      if (puzzle == NULL)
        reading->line = ht_lines_get_number (lines);
      return puzzle;
    }

  self->id = ht_game_id_read (lines);
  if (!self->eager)
    ht_game_id_read_tail (self->id, lines);
  puzzle = ht_game_id_steal_puzzle (self->id, error);
  if (puzzle == NULL)
    g_clear_pointer (&self->id, ht_game_id_free);
  return puzzle;
}

static Find
find_next (HtReader *self)
{
  HtReading *reading = &self->reading;
  Find find = steal (&self->pending);

  while (!is_found (&find))
    {

      gboolean has_rows = ht_reading_peek (reading, 0)->type != HT_ROW_END;

      if (has_rows)
        find.puzzle = ht_block_take (reading, &find.doubtful);
      else if (reading->scanner.is_at_exact_form)
        find.puzzle = read_exact_form (self, &reading->error);
      else
        break;
      find.error = g_steal_pointer (&reading->error);
      find.line = reading->line;
      if (has_rows && find.puzzle != NULL && find.doubtful == NULL)
        g_clear_pointer (&self->id, ht_game_id_free);
    }
  return find;
}

/* Whether a doubtful one that is not alone counts, as a board or as an error. Beside an ID it is
 * prose. */
static gboolean
counts_among_others (HtReader *self, Find *find)
{
  if (self->id != NULL || ht_reading_is_label (&self->reading, find->line, find->doubtful))
    return FALSE;
  if (find->error == NULL)
    find->error = g_steal_pointer (&self->reading.error);
  g_clear_error (&self->reading.error);
  return TRUE;
}

static Find
find_board (HtReader *self)
{
  for (;;)
    {
      g_auto (Find) find = find_next (self);

      if (find.doubtful != NULL && self->reading.n_read == 0)
        self->pending = find_next (self);
      if (find.doubtful == NULL || (self->reading.n_read == 0 && !is_found (&self->pending))
          || counts_among_others (self, &find))
        return steal (&find);
    }
}

/* A comment may say where a board came from, so its ID counts only if there is no other puzzle. */
static Find
find_last_resort (HtReading *reading)
{
  const char *text = reading->scanner.commented_id;
  Find find = { .line = reading->scanner.comment_line };

  if (text != NULL)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
      g_autoptr (HtLines) lines = ht_lines_new_for_bytes (bytes);
      g_autoptr (HtGameId) id = ht_game_id_read (lines);

      find.puzzle = ht_game_id_steal_puzzle (id, &find.error);
    }
  if (is_found (&find))
    return find;

  find.line = reading->skipped_line;
  if (reading->skipped != NULL)
    ht_fail_unknown (&find.error, reading->skipped);
  else
    ht_fail (&find.error, "%s", _ ("There is no puzzle in it."));
  return find;
}

HtPuzzle *
ht_reader_next (HtReader *self, GError **error)
{
  HtReading *reading = &self->reading;
  HtLines *lines = reading->scanner.lines;
  g_auto (Find) find = { .line = reading->line };
  const GError *unreadable;

  /* It was handed over eagerly, and its last lines may still be wrong. */
  if (self->id != NULL)
    {
      ht_game_id_read_tail (self->id, lines);
      find.puzzle = ht_game_id_steal_puzzle (self->id, &find.error);
      g_clear_pointer (&find.puzzle, ht_puzzle_free);
    }
  if (find.error == NULL)
    find = find_board (self);
  if (!is_found (&find) && reading->n_read == 0)
    {
      find_clear (&find);
      find = find_last_resort (reading);
    }

  /* What came before an unreadable line may be only part of a puzzle. */
  unreadable =
      ht_lines_get_error (lines) != NULL ? ht_lines_get_error (lines) : reading->scanner.error;
  reading->line = unreadable != NULL ? ht_lines_get_number (lines) : find.line;
  if (unreadable != NULL || find.error != NULL)
    {
      g_propagate_error (error, g_error_copy (unreadable != NULL ? unreadable : find.error));
      return NULL;
    }
  if (find.puzzle == NULL
      || (find.puzzle->game != NULL
          && !ht_check_colors (find.puzzle->game->board->n_colors, reading->max_colors, error)))
    return NULL;
  find.puzzle->line = find.line;
  reading->n_read++;
  return g_steal_pointer (&find.puzzle);
}
