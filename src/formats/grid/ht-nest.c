#include "config.h"

#include "formats/grid/ht-nest.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

#define MAX_DEPTH 16
/* Far more than a row of the widest board takes. */
#define MAX_PIECE_BYTES (1 << 16)

#define OPENER "[\\[({]"
#define CLOSER "[\\])}]"
#define CALL "(?<![a-z])[a-z]++\\("
#define KEY(names) "(?:^|[\"', ])(?:" names ")[\"']? *:"

typedef enum
{
  HOLDS_BOARD,
  HOLDS_START,
  HOLDS_OTHER
} Content;

typedef struct
{
  Content content; /* by the nearest key */
  guint rank;      /* 1 for a list, 2 for a list in a list, and so on; 0 for array() */
  gboolean has_key;
  gboolean has_lists;
} Level;

struct _HtNest
{
  Level levels[MAX_DEPTH + 1]; /* the first is the text outside */
  guint depth;
  GString *piece; /* since the last bracket or row */
  guint line;     /* where that began */
  guint n_rows;   /* since the outermost bracket */
  gboolean has_other_table;
};

HtNest *
ht_nest_new (void)
{
  HtNest *self = g_new0 (HtNest, 1);

  self->piece = g_string_new (NULL);
  return self;
}

void
ht_nest_free (HtNest *self)
{
  g_string_free (self->piece, TRUE);
  g_free (self);
}

const char *
ht_nest_find (const char *text)
{
  /* In a row without separators, brackets may be colors. */
  if (strpbrk (text, "[({") == NULL || (strpbrk (text, " \t,\"") == NULL && text[1] != '\0'))
    return NULL;
  return HT_FIND ("^" OPENER "(?:$|[^\\])}, ]*+[, ][^\\])}]*+(?:$|" CLOSER "[,; ]*+(?:$|" OPENER
                  ")))"
                  "|(?:\"[a-z_]++\" *: *|" CALL ")?(?:" OPENER " *" OPENER "|[\\[{]$)"
                  "|= *[a-z.]*?\\K(?:" CALL "|" OPENER ")|\\{ *\"",
                  text);
}

gboolean
ht_nest_is_open (const HtNest *self)
{
  return self->depth > 0;
}

void
ht_nest_abandon (HtNest *self)
{
  self->depth = 0;
  g_string_truncate (self->piece, 0);
}

static gboolean
fail_start (GError **error)
{
  return ht_fail (error, "%s",
                  _ ("The text names a start cell, but does not say how it is counted."));
}

/* In a list of strings such as ["121", "212"], each is a row. */
static gboolean
add_strings (HtNest *self, GQueue *found)
{
  g_auto (GStrv) strings = NULL;

  if (!HT_MATCHES ("^(?: *+([\"'])[^\"', ]{2,}+\\1 *+(?:,|$))++ *$", self->piece->str))
    return FALSE;
  strings = g_strsplit (self->piece->str, ",", -1);
  for (guint i = 0; strings[i] != NULL && !ht_row_is_blank (strings[i]); i++)
    {
      g_autoptr (HtRow) row = ht_row_new (strings[i], self->line, HT_ROW_LINE);

      if (i == 0 && (row->separated || row->n_cells == 1))
        return FALSE;
      row->origin = HT_ROW_MATRIX;
      g_queue_push_tail (found, g_steal_pointer (&row));
    }
  return TRUE;
}

static gboolean
add_row (HtNest *self, guint rank, GQueue *found, GError **error)
{
  const char *text = self->piece->str;
  guint n_found = found->length;

  /* A list of boards looks like one board of red, green and blue values. */
  if (rank > 2 && HT_MATCHES ("\\d{3}|\\.\\d*[1-9]", text))
    return ht_fail_unknown (error, text);
  if (rank > 1 || !add_strings (self, found))
    g_queue_push_tail (found,
                       ht_row_new (text, self->line, rank > 1 ? HT_ROW_MATRIX : HT_ROW_LIST));
  self->n_rows += found->length - n_found;
  return TRUE;
}

/* @is_row is FALSE for what comes before a bracket. */
static gboolean
end_piece (HtNest *self, gboolean is_row, GQueue *found, GError **error)
{
  const Level *level = &self->levels[self->depth];
  const char *text = self->piece->str;
  gboolean ok = TRUE;

  if (self->depth == 0 || ht_row_is_blank (text))
    ok = TRUE;
  else if (level->content == HOLDS_START)
    ok = strpbrk (text, "123456789") == NULL || fail_start (error);
  else if (HT_MATCHES ("(?:^|[,\"'] *)[\"']?[a-z_]++[\"']? *:", text))
    ok = !HT_MATCHES (KEY ("start[a-z_]*") " *[\"']?(?!top.?left|null)[1-9a-z]", text)
         || fail_start (error);
  else if (level->content == HOLDS_OTHER)
    self->has_other_table |= level->rank > 1;
  else if (is_row && !level->has_lists)
    ok = add_row (self, level->rank, found, error);
  else if (level->rank > 0 && HT_MATCHES ("^[ ,]*+(?:\\d|\\.\\.\\.|…)", text))
    ok = ht_fail_on (error, _ ("“%s” stands between the rows."), text + strspn (text, " ,"));
  g_string_truncate (self->piece, 0);
  return ok;
}

static gboolean
open_level (HtNest *self, char bracket, GQueue *found, GError **error)
{
  Level *outer = &self->levels[self->depth];
  const char *text = self->piece->str;
  Level level = { outer->content, outer->rank + 1, HT_MATCHES (": *$", text), FALSE };

  if (self->depth == MAX_DEPTH)
    {
      g_set_error (error, HT_FORMAT_ERROR, HT_FORMAT_ERROR_TOO_LARGE,
                   _ ("The brackets are nested deeper than the limit of %u."), MAX_DEPTH);
      return FALSE;
    }
  if (level.has_key)
    {
      level.rank = 1;
      level.content = HT_MATCHES (KEY ("boards?|grids?|cells|rows") " *$", text) ? HOLDS_BOARD
                      : HT_MATCHES (KEY ("start[a-z_]*") " *$", text)            ? HOLDS_START
                                                                                 : HOLDS_OTHER;
    }
  else if (bracket == '(' && HT_MATCHES ("[a-z]$", text))
    {
      level.rank--;
    }

  if (self->depth == 0)
    {
      self->n_rows = 0;
      self->has_other_table = FALSE;
    }
  if (!end_piece (self, FALSE, found, error))
    return FALSE;
  /* A board begins with a list of lists, or with a key. */
  if (level.content == HOLDS_BOARD && (level.has_key || (outer->rank > 0 && !outer->has_lists)))
    g_queue_push_tail (found, NULL);
  outer->has_lists = TRUE;
  self->levels[++self->depth] = level;
  return TRUE;
}

static gboolean
close_level (HtNest *self, GQueue *found, GError **error)
{
  const Level *level = &self->levels[self->depth];

  if (!end_piece (self, TRUE, found, error))
    return FALSE;
  /* A board with a key waits for the end of its object, which may name a start. */
  if ((level->has_lists && level->rank > 0 && !level->has_key)
      || (self->depth == 1 && self->n_rows > 1))
    g_queue_push_tail (found, NULL);
  return --self->depth > 0 || self->n_rows > 0
         || !self->has_other_table
         /* Translators: the four names are not translated. */
         || ht_fail (error, "%s", _ ("No list in it is named “board”, “grid”, “cells” or “rows”."));
}

/* A row in nested brackets may be wrapped. In a plain list, lines and semicolons end the rows. */
static gboolean
break_line (HtNest *self, GQueue *found, GError **error)
{
  if (self->levels[self->depth].rank <= 1 && !HT_MATCHES (": *$", self->piece->str))
    return end_piece (self, TRUE, found, error);
  g_string_append_c (self->piece, ' ');
  return TRUE;
}

static gboolean
add_text (HtNest *self, const char **cursor, guint line, GQueue *found, GError **error)
{
  const char *quote = **cursor == '"' ? strchr (*cursor + 1, '"') : NULL;
  const char *end = quote != NULL ? quote + 1 : g_utf8_next_char (*cursor);

  if (ht_row_is_blank (self->piece->str))
    {
      g_string_truncate (self->piece, 0);
      self->line = line;
    }
  g_string_append_len (self->piece, *cursor, end - *cursor);
  *cursor = end;
  return self->piece->len < MAX_PIECE_BYTES || end_piece (self, TRUE, found, error);
}

const char *
ht_nest_read (HtNest *self, const char *text, guint line, GQueue *found, GError **error)
{
  gboolean ok = TRUE;

  while (ok && found->length == 0)
    {
      if (*text == '\0' || g_str_has_prefix (text, " # ") || g_str_has_prefix (text, " //"))
        {
          break_line (self, found, error);
          return NULL;
        }
      if (strchr ("[({", *text) != NULL)
        ok = open_level (self, *text++, found, error);
      else if (self->depth == 0 || strchr ("])};", *text) == NULL)
        ok = add_text (self, &text, line, found, error);
      else if (*text++ == ';')
        ok = end_piece (self, TRUE, found, error);
      else if ((ok = close_level (self, found, error)) && self->depth == 0)
        break;
    }
  return ok ? text : NULL;
}
