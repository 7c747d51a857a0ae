#include "formats/ids/ht-game-id.h"

#include "formats/ids/ht-colorfill-id.h"
#include "formats/ids/ht-link.h"
#include "formats/ids/ht-pasted-link.h"
#include "formats/ids/ht-tatham.h"
#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

/* Room for the largest board and the most moves. */
#define MAX_BYTES (1 << 17)
#define MAX_LINES 2048
/* How far a limit may be above the number of cells before its last digits are something else. */
#define MAX_SPARE_MOVES 99

#define LEAD "(?:[,;]|" HT_PADDING ")*+"
#define PARAMETER "(?:[cm]\\d++)"
/* How each kind begins. */
#define COLORFILL "colorfill[ \"']*+[;,\\t][ \"'\\t]*+[0-9.]*+[ \"']*+(?:[;,\\t]|$)"
#define TATHAM                                                                                     \
  "(?<![0-9a-z:.])(?:\\d++(?:x\\d++|" PARAMETER ")" PARAMETER "*+(?:[:#]\\d|:[0-9a-z]++,\\d)"      \
  "|\\d++:\\d[0-9a-z]{8}|2:\\d{4})"
/* At the start of a line, less is enough: anything but a time, a score or the number of a row. */
#define NO_ID "(?!1:\\d(?:,|$)|2:\\d\\d$)\\d\\d?:(?:\\d\\d?(?:[ap]m)?(?:[ !\"'-/:\\]]|$)|[ \\t]|$)"
#define TATHAM_LINE                                                                                \
  "^" LEAD "\\K(?!" NO_ID ")\\d++ ?(?:x ?\\d++ ?)?" PARAMETER "*+[:#](?! ++[^ 0-9])"

typedef enum
{
  KIND_LINK,
  KIND_COLORFILL,
  KIND_TATHAM
} Kind;

/* Where an ID ends is left to its parser: it ends with the first piece that makes it whole. */
struct _HtGameId
{
  HtLines *lines;
  Kind kind;
  GString *text; /* without padding, and with the format's own separators */
  guint n_lines;
  gboolean is_open; /* it ran up to the end of a line */
  guint size;       /* of its board, once that is whole */

  HtPuzzle *puzzle;
  GError *error;
};

const char *
ht_game_id_find (const char *line)
{
  const char *link = ht_pasted_link_find (line);
  const char *id =
      strpbrk (line, ":#lL") != NULL ? HT_FIND (TATHAM_LINE "|" COLORFILL "|" TATHAM, line) : NULL;

  return link != NULL && (id == NULL || link < id) ? link : id;
}

void
ht_game_id_free (HtGameId *self)
{
  g_string_free (self->text, TRUE);
  g_clear_pointer (&self->puzzle, ht_puzzle_free);
  g_clear_error (&self->error);
  g_free (self);
}

static void
append (HtGameId *self, const char *start, const char *end)
{
  /* A spreadsheet splits an ID into cells, and may save it with another separator. */
  gboolean tabbed = strcspn (start, ",;") >= (gsize) (end - start);

  for (const char *p = start; p < end && self->text->len < MAX_BYTES; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c == ',' || c == ';' || (tabbed && c == '\t'))
        g_string_append_c (self->text, self->kind == KIND_TATHAM ? ',' : ';');
      else if (c < 0x80 ? strchr (" \t\"'`<>", *p) == NULL : HT_SKIP (HT_PADDING, p) == p)
        g_string_append_unichar (self->text, c);
    }
}

/* Returns whether the text is all of the ID. */
static gboolean
parse (HtGameId *self)
{
  g_autofree char *id = g_strdup (self->text->str);

  for (gsize n = self->text->len; n > 0 && (id[n - 1] == ',' || id[n - 1] == ';'); n--)
    id[n - 1] = '\0';
  g_clear_pointer (&self->puzzle, ht_puzzle_free);
  g_clear_error (&self->error);
  self->puzzle = self->kind == KIND_LINK ? ht_link_parse (id, &self->error)
                 : self->kind == KIND_COLORFILL
                     ? ht_colorfill_id_parse (id, &self->error)
                     : ht_puzzle_new (ht_tatham_id_parse (id, &self->error), 0);

  if (self->puzzle != NULL && self->puzzle->game != NULL)
    self->size = ht_board_get_size (self->puzzle->game->board);
  return self->error == NULL || (self->kind == KIND_LINK && ht_link_is_whole (id));
}

/* The end of what can belong to an ID within a sentence. */
static const char *
skip_piece (Kind kind, const char *text)
{
  if (kind == KIND_LINK)
    return HT_SKIP ("/*+(?:[0-9a-z]++|-(?!-))*+", text);
  if (kind == KIND_COLORFILL)
    return HT_SKIP ("[0-9a-z;-]*+", text);
  return HT_SKIP ("(?:[0-9xcm]*+[:#])?[0-9a-z]*+(?: \\d{3,}+)*+(?:,(?:[0-9a-z]++|$))?", text);
}

/* Markdown may have the same link twice. */
static void
leave_line (HtGameId *self, const char *rest)
{
  const char *other = ht_game_id_find (rest);

  while (other != NULL && g_str_has_prefix (other, self->text->str)
         && !g_ascii_isalnum (other[self->text->len]))
    other = ht_game_id_find (other + self->text->len);
  self->is_open = *HT_SKIP (LEAD, rest) == '\0';
  ht_lines_skip_to (self->lines, other);
}

/* Adds the rest of the line, or else the piece before any prose. Returns whether that is enough. */
static gboolean
read_line (HtGameId *self, const char *text, gboolean is_padded)
{
  const char *piece = skip_piece (self->kind, text);
  const char *end = is_padded && *piece != '\0' ? piece + strlen (piece) : piece;
  gsize length = self->text->len;
  gboolean is_whole;

  self->n_lines++;
  append (self, text, end);
  is_whole = parse (self);
  if (!is_whole && end != piece)
    {
      g_string_truncate (self->text, length);
      append (self, text, piece);
      is_whole = parse (self);
      if (is_whole || HT_MATCHES (" [a-z]{2}", piece))
        end = piece;
      else
        {
          append (self, piece, end);
          is_whole = parse (self);
        }
    }
  leave_line (self, end);
  return is_whole;
}

static gboolean
may_have_check (const HtGameId *self)
{
  return self->kind == KIND_LINK
         && (ht_link_needs_check (self->text->str) || ht_pasted_link_is_stub (self->text->str));
}

/* The same for a link, which is read like the others if it turns out to be an old one. */
static gboolean
read_link_line (HtGameId *self, const char *text, gboolean is_padded)
{
  gsize length = self->text->len;
  const char *other = ht_game_id_find (ht_pasted_link_skip_word (text));
  const char *end = ht_pasted_link_add (self->text, text, other);
  gboolean is_whole;

  if (!may_have_check (self))
    {
      g_string_truncate (self->text, length);
      return read_line (self, text, is_padded);
    }
  g_string_truncate (self->text, MAX_BYTES);
  self->n_lines++;
  is_whole = parse (self);
  leave_line (self, end);
  self->is_open = other == NULL && ht_pasted_link_is_open (end);
  return is_whole;
}

/* The text of the next line if that can have more of the ID, or NULL. */
static const char *
peek_more (const HtGameId *self)
{
  const char *line;
  const char *text;

  if (!self->is_open || self->n_lines >= MAX_LINES || self->text->len >= MAX_BYTES)
    return NULL;
  while ((line = ht_lines_peek (self->lines)) != NULL && ht_is_comment (line))
    ht_lines_skip_to (self->lines, NULL);
  if (line == NULL
      || (ht_game_id_find (line) == HT_SKIP (LEAD, line) && ht_pasted_link_find (line) == NULL))
    return NULL;
  if (may_have_check (self))
    return ht_pasted_link_find_more (self->text->str, line);
  if (ht_pasted_link_find (line) == HT_SKIP (LEAD, line))
    return NULL;

  /* A word could make up for the cells that a cut link lacks. */
  text = HT_SKIP (HT_PADDING "*+", line);
  return HT_MATCHES ("^(?!(?-i)[A-Z][a-z]++(?![0-9])|--|[,; ]{2,}$)[0-9a-z,;:/-]", text) ? text
                                                                                         : NULL;
}

HtGameId *
ht_game_id_read (HtLines *lines)
{
  HtGameId *self = g_new0 (HtGameId, 1);
  const char *line = ht_lines_peek (lines);
  const char *text = ht_game_id_find (line);
  gboolean is_padded = ht_lines_is_whole (lines) && text == HT_SKIP (LEAD, line);

  self->lines = lines;
  self->text = g_string_new (NULL);
  self->kind = ht_pasted_link_find (line) == text ? KIND_LINK
               : g_ascii_isdigit (*text)          ? KIND_TATHAM
                                                  : KIND_COLORFILL;
  if (self->kind == KIND_LINK)
    text = ht_pasted_link_begin (self->text, ht_lines_get_previous (lines), text);
  while (!(self->kind == KIND_LINK ? read_link_line : read_line) (self, text, is_padded)
         && self->error->code != HT_FORMAT_ERROR_TOO_LARGE)
    {
      text = peek_more (self);
      if (self->n_lines == 1 && g_str_has_suffix (self->text->str, ":")
          && (text == NULL
              || !(self->kind == KIND_LINK ? HT_MATCHES ("^/*+[a-z]++\\\\?-", text)
                                           : g_ascii_isdigit (*text))))
        g_clear_error (&self->error);
      if (text == NULL || self->error == NULL)
        break;
    }
  return self;
}

static gboolean
is_tail (const HtGameId *self, const char *text)
{
  const char *limit = strchr (self->text->str, ',');
  g_autofree char *longer = NULL;

  if (self->kind == KIND_COLORFILL)
    return !g_str_has_suffix (self->text->str, ";") && HT_MATCHES ("^[0-9 ]*+(?:;|$)", text);
  /* More digits after wrapped cells show that the size is wrong. */
  if (limit == NULL)
    return HT_MATCHES ("^,(?:\\d|$)", text)
           || (self->n_lines > 1 && HT_MATCHES ("^[0-9 ]++(?:,\\d*+)?$", text));
  longer = g_strconcat (limit + 1, text, NULL);
  return HT_MATCHES ("^\\d++" HT_PADDING "*+$", longer)
         && (limit[1] == '\0'
             || g_ascii_strtoull (longer, NULL, 10) <= self->size + MAX_SPARE_MOVES);
}

HtPuzzle *
ht_game_id_finish (HtGameId *self, gboolean eager, GError **error)
{
  guint n_lines = self->n_lines;

  /* One that is wrapped is worth the wait. */
  if (!eager || n_lines > 1)
    {
      for (const char *text; self->kind != KIND_LINK && self->size > 0
                             && (text = peek_more (self)) != NULL && is_tail (self, text);
           self->n_lines++)
        {
          const char *end = HT_SKIP ("[0-9 ]*+[,;]?+\\d*+", text);

          append (self, text, end);
          leave_line (self, end);
        }
      self->is_open = FALSE;
    }
  if (self->n_lines > n_lines)
    parse (self);
  if (self->error != NULL)
    g_propagate_error (error, g_steal_pointer (&self->error));
  return g_steal_pointer (&self->puzzle);
}
