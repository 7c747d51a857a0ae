#include "formats/grid/ht-scanner.h"

#include "formats/grid/ht-nest.h"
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

struct _HtScanner
{
  HtLines *lines;
  HtNest *nest;
  GQueue found; /* of HtRow, and NULL for a gap */

  enum
  {
    AT_LINE_START,
    IN_BRACKETS,
    IN_SEMICOLON_ROWS
  } place;
  char *commented_id;
  guint comment_line;
};

HtScanner *
ht_scanner_new (HtLines *lines)
{
  HtScanner *self = g_new0 (HtScanner, 1);

  self->lines = lines;
  self->nest = ht_nest_new ();
  return self;
}

void
ht_scanner_free (HtScanner *self)
{
  g_queue_remove_all (&self->found, NULL);
  g_queue_clear_full (&self->found, (GDestroyNotify) ht_row_free);
  ht_nest_free (self->nest);
  g_free (self->commented_id);
  g_free (self);
}

const char *
ht_scanner_get_commented_id (const HtScanner *self, guint *line)
{
  *line = self->comment_line;
  return self->commented_id;
}

/* Goes on at @rest, or with the next line if that is NULL. */
static void
resume (HtScanner *self, const char *rest)
{
  if (rest != NULL)
    {
      ht_lines_skip_to (self->lines, rest);
      return;
    }
  ht_lines_advance (self->lines);
  self->place = AT_LINE_START;
}

static void
add_row (HtScanner *self, const char *text, HtRowOrigin origin)
{
  g_queue_push_tail (&self->found, ht_row_new (text, ht_lines_get_number (self->lines), origin));
}

static void
scan_brackets (HtScanner *self, const char *text, GError **error)
{
  const char *rest =
      ht_nest_read (self->nest, text, ht_lines_get_number (self->lines), &self->found, error);

  if (rest != NULL && !ht_nest_is_open (self->nest))
    rest = ht_nest_find (rest + strspn (rest, ",; "));
  resume (self, rest);
}

static void
scan_semicolon_row (HtScanner *self, const char *text)
{
  gsize length = strcspn (text, ";");
  g_autofree char *part = g_strndup (text, length);
  gboolean is_last = ht_row_is_blank (text + length);

  add_row (self, part, HT_ROW_MATRIX);
  if (is_last)
    g_queue_push_tail (&self->found, NULL);
  resume (self, is_last ? NULL : text + length + 1);
}

static void
scan_line (HtScanner *self, const char *line)
{
  const char *said = HT_SKIP ("(?:" QUOTE ")?(?:" CHAT ")?", line);
  gboolean is_open = ht_nest_is_open (self->nest);
  const char *text = is_open ? said : HT_SKIP (NUMBERING, said);
  const char *brackets = is_open ? text : ht_nest_find (text);

  if (is_open || brackets != NULL)
    self->place = IN_BRACKETS;
  else if (strchr (text, ';') != NULL && HT_MATCHES (SEMICOLON_ROWS, text))
    self->place = IN_SEMICOLON_ROWS;
  else if (ht_row_is_blank (text) || g_str_has_prefix (text, "```"))
    g_queue_push_tail (&self->found, NULL);
  else
    add_row (self, text, HT_ROW_LINE);
  resume (self, self->place == AT_LINE_START ? NULL : brackets != NULL ? brackets : text);
}

static void
skip_comment (HtScanner *self, const char *line)
{
  const char *id = self->commented_id == NULL ? ht_game_id_find (line) : NULL;

  if (id != NULL)
    {
      self->commented_id = g_strdup (id);
      self->comment_line = ht_lines_get_number (self->lines);
    }
  resume (self, NULL);
}

HtToken
ht_scanner_next (HtScanner *self, HtRow **row, GError **error)
{
  g_autoptr (GError) fault = NULL;

  while (self->found.length == 0 && fault == NULL)
    {
      const char *line = ht_lines_peek (self->lines);

      if (line == NULL && !ht_nest_is_open (self->nest))
        return HT_TOKEN_END;
      if (line == NULL)
        ht_fail_cut_short (&fault);
      else if (self->place == IN_BRACKETS)
        scan_brackets (self, line, &fault);
      else if (self->place == IN_SEMICOLON_ROWS)
        scan_semicolon_row (self, line);
      else if (ht_is_comment (line))
        skip_comment (self, line);
      else if (!ht_tatham_save_sniff (line) && !ht_shaped_sniff (line)
               && ht_game_id_find (line) == NULL)
        scan_line (self, line);
      else
        {
          ht_nest_abandon (self->nest);
          return HT_TOKEN_ID;
        }
    }

  if (fault != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return HT_TOKEN_END;
    }
  *row = g_queue_pop_head (&self->found);
  return *row != NULL ? HT_TOKEN_ROW : HT_TOKEN_GAP;
}
