#include "formats/grid/ht-scanner.h"

#include "formats/grid/ht-shaped.h"
#include "formats/ids/ht-game-id.h"
#include "formats/ids/ht-tatham-save.h"
#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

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

HtScanner
ht_scanner_start (HtLines *lines)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) ht_row_free);

  return (HtScanner){ lines, rows, { rows, g_string_new (NULL) } };
}

void
ht_scanner_clear (HtScanner *self)
{
  ht_lines_free (self->lines);
  g_string_free (self->nest.piece, TRUE);
  g_ptr_array_unref (self->rows);
  g_clear_error (&self->error);
  g_free (self->commented_id);
}

static void
add_row (HtScanner *self, const char *text, HtRowOrigin origin)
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
scan_brackets (HtScanner *self, const char *text)
{
  const char *rest =
      ht_nest_read (&self->nest, text, ht_lines_get_number (self->lines), &self->error);

  return rest == NULL || self->nest.depth > 0 ? rest : ht_nest_find (rest + strspn (rest, ",; "));
}

static const char *
scan_semicolon_row (HtScanner *self, const char *text)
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
scan_comment (HtScanner *self, const char *line)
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
scan_line (HtScanner *self, const char *line)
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
scan (HtScanner *self)
{
  const char *line = ht_lines_peek (self->lines);

  if (line == NULL)
    return self->nest.depth > 0 && ht_fail_cut_short (&self->error);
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
ht_scanner_peek (HtScanner *self, guint index)
{
  static const HtRow end = { HT_ROW_END };

  while (index >= self->rows->len)
    if (self->error != NULL || self->is_at_exact_form || !scan (self))
      return &end;
  return self->rows->pdata[index];
}
