#include "config.h"

#include "formats/grid/ht-reading.h"

#include <glib/gi18n.h>

#include "formats/grid/ht-shaped.h"
#include "formats/ids/ht-game-id.h"
#include "formats/ids/ht-tatham.h"
#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

#define MAX_GAPS 16

/* What is put before a row by a reply, by a chat program and by a numbered list. */
#define QUOTE "(?=.*[ \\t,;]|>$)(?:> *+)++"
#define TIME "\\d\\d?:\\d\\d(?::\\d\\d)?(?: ?[ap]m)?"
#define CHAT                                                                                       \
  "(?:\\[[^\\]]{0,24}?" TIME "\\]|(?:[0-9/.,-]++ )?" TIME "(?: -)?) "                              \
  "(?:[^:]{1,40}:|<[^>]{1,40}>)(?: ++|$)"
#define NUMBERING                                                                                  \
  "(?:row ?\\d++[:.)]|(?:\\d\\d?|100)(?:[:)]|\\.(?![ \\t]++-?\\d\\d?\\.\\d*+(?:[ \\t,;]|$))))[ \\t]++"

/* A board on one line: "1,2;2,1". In "1,0;2,0" the commas are decimal ones. */
#define PART "[^;, \\t]++[, \\t]++[^;, \\t][^;]*+"
#define SEMICOLON_ROWS "^(?!(?:\"?\\d++,0++\"?(?:;++|$))++$)" PART "(?:; *+" PART ")++;?$"

HtReading
ht_reading_start (HtLines *lines, HtLayout layout, HtStart start, guint max_colors)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_row_free);

  return (HtReading){ layout,
                      start,
                      max_colors,
                      .lines = lines,
                      .rows = rows,
                      .nest = { rows, g_string_new (NULL) },
                      .symbols = ht_alphabet_of (NULL) };
}

void
ht_reading_clear (HtReading *self)
{
  ht_lines_free (self->lines);
  g_string_free (self->nest.piece, TRUE);
  g_ptr_array_unref (self->rows);
  g_clear_error (&self->nest.error);
  g_clear_error (&self->error);
  g_free (self->commented_id);
  g_free (self->skipped);
  ht_alphabet_clear (&self->symbols);
}

static void
add_row (HtReading *self, const char *text, HtRowOrigin origin)
{
  /* A comment may follow numbers on their line. */
  g_autofree char *cells =
      strpbrk (text, "#/") != NULL
          ? g_strndup (text, HT_SKIP ("[0-9 ,\\t]+(?= (?:#|//) ?[a-z]{2})", text) - text)
          : NULL;
  HtRow *row = ht_row_new (cells != NULL && *cells != '\0' ? cells : text,
                           ht_lines_get_number (self->lines), origin);

  row->has_comment = self->after_comment;
  self->after_comment = FALSE;
  g_ptr_array_add (self->rows, row);
}

/* These four return the rest of the line, or NULL if they have used it up. */
static const char *
scan_brackets (HtReading *self, const char *text)
{
  const char *rest = ht_nest_read (&self->nest, text, ht_lines_get_number (self->lines));

  return rest == NULL || self->nest.depth > 0 ? rest : ht_nest_find (rest + strspn (rest, ",; "));
}

static const char *
scan_semicolon_row (HtReading *self, const char *text)
{
  const char *end = strchrnul (text, ';');
  g_autofree char *part = g_strndup (text, end - text);

  add_row (self, part, HT_FROM_MATRIX);
  if (!ht_row_is_blank (end))
    return end + 1;
  add_row (self, "", HT_FROM_LINE);
  return NULL;
}

/* One with words can be no row. */
static const char *
scan_comment (HtReading *self, const char *line)
{
  const char *id = ht_game_id_find (line);

  if (id != NULL && self->commented_id == NULL)
    {
      self->commented_id = g_strdup (id);
      self->comment_line = ht_lines_get_number (self->lines);
    }
  if (id == NULL && self->nest.depth == 0
      && !HT_MATCHES ("[ \\t][^ \\t]*?[a-z]{2}|^#++[a-z]{2,}+[ \\t]", line))
    add_row (self, line, HT_FROM_LINE);
  self->after_comment |= HT_MATCHES ("^#++ *+(?:[a-z]{2}|\\d++$)", line);
  return NULL;
}

static const char *
scan_line (HtReading *self, const char *line)
{
  const char *said = HT_SKIP ("(?:" QUOTE ")?(?:" CHAT ")?", line);
  gboolean is_open = self->nest.depth > 0;
  const char *text = is_open ? said : HT_SKIP (NUMBERING, said);
  const char *brackets = is_open ? NULL : ht_nest_find (text);

  if (is_open || brackets != NULL)
    {
      self->place = HT_IN_BRACKETS;
      return is_open ? text : brackets;
    }
  if (strchr (text, ';') != NULL && HT_MATCHES (SEMICOLON_ROWS, text))
    {
      self->place = HT_IN_SEMICOLON_ROWS;
      return text;
    }
  /* Only a spreadsheet's empty row is made of tabs. */
  if (g_str_has_prefix (text, "```")
      || (*text == '\t'
          && (self->rows->len == 0
              || ht_rows_get (self->rows, self->rows->len - 1)->separator != '\t')))
    text = "";
  add_row (self, text, HT_FROM_LINE);
  return NULL;
}

static gboolean
scan (HtReading *self)
{
  const char *line = ht_lines_peek (self->lines);

  if (line == NULL)
    return self->nest.depth > 0 && ht_fail_cut_short (&self->nest.error);
  if (self->place == HT_AT_LINE_START && !ht_is_comment (line)
      && (ht_tatham_save_sniff (line) || ht_shaped_sniff (line) || ht_game_id_find (line) != NULL))
    {
      self->nest.depth = 0;
      g_string_truncate (self->nest.piece, 0);
      self->is_at_exact_form = TRUE;
      return FALSE;
    }

  line = self->place == HT_IN_BRACKETS         ? scan_brackets (self, line)
         : self->place == HT_IN_SEMICOLON_ROWS ? scan_semicolon_row (self, line)
         : ht_is_comment (line)                ? scan_comment (self, line)
                                               : scan_line (self, line);
  ht_lines_skip_to (self->lines, line);
  if (line == NULL)
    self->place = HT_AT_LINE_START;
  return TRUE;
}

const HtRow *
ht_reading_peek (HtReading *self, guint index)
{
  static const HtRow end = { HT_ROW_END };

  while (index >= self->rows->len)
    if (self->nest.error != NULL || self->is_at_exact_form || !scan (self))
      return &end;
  return self->rows->pdata[index];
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
  g_ptr_array_remove_range (self->rows, 0, n_rows);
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
  guint line = self->line;

  /* An error names the odd one out. */
  if (rows->len > 2 && ht_row_fits (rows->pdata[1], rows->pdata[2])
      && !ht_row_fits (typical, rows->pdata[1]))
    typical = rows->pdata[1];
  for (guint i = 0; i < rows->len; i++)
    if (!check_row (self, rows->pdata[i], typical))
      return FALSE;
  self->line = line;
  return TRUE;
}

HtPuzzle *
ht_reading_make (HtReading *self, const GPtrArray *rows, guint width)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  HtPuzzle *puzzle;

  /* Without its label, a row may have been split anew since it was checked. */
  if (!ht_reading_check (self, rows)
      || !ht_check_size (width, rows->len * ht_rows_get (rows, 0)->width / width, &self->error))
    return NULL;
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_extend (cells, ht_rows_get (rows, i)->cells, NULL, NULL);
  puzzle = ht_cells_to_puzzle (cells, width, self->max_colors, &self->error);
  if (puzzle != NULL && self->anywhere)
    ht_board_set_anywhere (puzzle->game->board);
  else if (puzzle != NULL)
    puzzle->game->board->start = ht_board_locate (puzzle->game->board, self->start);
  return puzzle;
}
