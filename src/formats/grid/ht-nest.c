#include "config.h"

#include "formats/grid/ht-nest.h"

#include <glib/gi18n.h>

#include "formats/text/ht-parsing.h"
#include "formats/text/ht-pattern.h"

/* Far more than a row of the widest board takes. */
#define MAX_PIECE_BYTES (1 << 16)

#define OPENER "[\\[({]"
#define CLOSER "[\\])}]"
#define CALL "(?<![a-z])[a-z]++\\("
#define KEY(names) "(?:^|[\"', ])(?:" names ")[\"']? *:"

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

/* In a list of strings such as ["121", "212"], each is a row. */
static gboolean
add_strings (HtNest *self, const char *text)
{
  g_auto (GStrv) strings = NULL;

  if (!HT_MATCHES ("^(?: *+([\"'])[^\"', ]{2,}+\\1 *+(?:,|$))++ *$", text))
    return FALSE;
  strings = g_strsplit (text, ",", -1);
  for (guint i = 0; strings[i] != NULL && !ht_row_is_blank (strings[i]); i++)
    {
      g_autoptr (HtRow) row = ht_row_new (strings[i], self->line, HT_FROM_LINE);

      if (i == 0 && (row->separator != '\0' || row->width == 1))
        return FALSE;
      row->origin = HT_FROM_MATRIX;
      g_ptr_array_add (self->rows, g_steal_pointer (&row));
      self->n_rows += i > 0;
    }
  return TRUE;
}

static void
add_row (HtNest *self, const char *text, guint rank)
{
  /* A list of boards looks like one board of red, green and blue values. */
  if (rank > 2 && HT_MATCHES ("\\d{3}|\\.\\d*[1-9]", text))
    ht_fail_unknown (&self->error, text);
  /* Strings of many digits are rows at any depth, and each list of them is a board. */
  else if (rank > 1 && HT_MATCHES ("^ *[\"']\\d{3}", text) && add_strings (self, text))
    g_ptr_array_add (self->rows, ht_row_new ("", self->line, HT_FROM_LINE));
  else if (rank > 1 || !add_strings (self, text))
    g_ptr_array_add (self->rows,
                     ht_row_new (text, self->line, rank > 1 ? HT_FROM_MATRIX : HT_FROM_LIST));
  self->n_rows++;
}

/* @is_row is FALSE for what comes before a bracket. */
static void
end_piece (HtNest *self, gboolean is_row)
{
  const HtBracket *level = &self->levels[self->depth];
  g_autofree char *text = g_strdup (self->piece->str);

  g_string_truncate (self->piece, 0);
  if (self->depth == 0 || ht_row_is_blank (text))
    return;
  if (level->content == HT_HOLDS_START
          ? strpbrk (text, "123456789") != NULL
          : HT_MATCHES (KEY ("start[a-z_]*") " *[\"']?(?!top.?left|null)[1-9a-z]", text))
    ht_fail (&self->error, "%s",
             _ ("The text names a start cell, but does not say how it is counted."));
  else if (level->content == HT_HOLDS_START
           || HT_MATCHES ("(?:^|[,\"'] *)[\"']?[a-z_]++[\"']? *:", text))
    ht_check_no_rules (text, &self->error);
  else if (level->content == HT_HOLDS_OTHER)
    self->has_other_table |= level->rank > 1;
  else if (is_row && !level->has_lists)
    add_row (self, text, level->rank);
  else if (level->rank > 0 && HT_MATCHES ("^[ ,]*+(?:\\d|\\.\\.\\.|…)", text))
    ht_fail_on (&self->error, _ ("“%s” stands between the rows."), text + strspn (text, " ,"));
}

static void
open_level (HtNest *self, char bracket)
{
  HtBracket *outer = &self->levels[self->depth];
  const char *text = self->piece->str;
  HtBracket level = { outer->content, outer->rank + 1, HT_MATCHES (": *$", text), FALSE };

  if (self->depth == HT_MAX_DEPTH)
    {
      ht_fail (&self->error, _ ("The brackets are nested deeper than the limit of %u."),
               HT_MAX_DEPTH);
      return;
    }
  if (level.has_key)
    {
      level.rank = 1;
      level.content = HT_MATCHES (KEY ("boards?|grids?|cells|rows") " *$", text) ? HT_HOLDS_BOARD
                      : HT_MATCHES (KEY ("start[a-z_]*") " *$", text)            ? HT_HOLDS_START
                                                                                 : HT_HOLDS_OTHER;
    }
  else if (bracket == '(' && HT_MATCHES ("[a-z]$", text))
    level.rank--;

  if (self->depth == 0)
    self->n_rows = self->has_other_table = 0;
  end_piece (self, FALSE);
  /* A board begins with a list of lists, or with a key. */
  if (level.content == HT_HOLDS_BOARD && (level.has_key || (outer->rank > 0 && !outer->has_lists)))
    g_ptr_array_add (self->rows, ht_row_new ("", self->line, HT_FROM_LINE));
  outer->has_lists = TRUE;
  self->levels[++self->depth] = level;
}

/* Returns the depth that is left. */
static guint
close_level (HtNest *self)
{
  const HtBracket *level = &self->levels[self->depth];

  end_piece (self, TRUE);
  /* A board with a key waits for the end of its object, which may name a start. */
  if ((level->has_lists && level->rank > 0 && !level->has_key)
      || (self->depth == 1 && self->n_rows > 1))
    g_ptr_array_add (self->rows, ht_row_new ("", self->line, HT_FROM_LINE));
  if (--self->depth == 0 && self->n_rows == 0 && self->has_other_table && self->error == NULL)
    /* Translators: the four names are not translated. */
    ht_fail (&self->error, "%s", _ ("No list in it is named “board”, “grid”, “cells” or “rows”."));
  return self->depth;
}

/* Adds one character or one string, and returns its end. */
static const char *
add_text (HtNest *self, const char *text, guint line)
{
  const char *quote = *text == '"' ? strchr (text + 1, '"') : NULL;
  const char *end = quote != NULL ? quote + 1 : g_utf8_next_char (text);

  if (ht_row_is_blank (self->piece->str))
    {
      g_string_truncate (self->piece, 0);
      self->line = line;
    }
  if (g_string_append_len (self->piece, text, end - text)->len >= MAX_PIECE_BYTES)
    end_piece (self, TRUE);
  return end;
}

const char *
ht_nest_read (HtNest *self, const char *text, guint line)
{
  guint n_found = self->rows->len;

  while (self->error == NULL && self->rows->len == n_found)
    {
      if (*text == '\0' || g_str_has_prefix (text, " # ") || g_str_has_prefix (text, " //"))
        {
          /* A row in nested brackets may be wrapped. In a plain list, lines and semicolons end the
           * rows. */
          if (self->levels[self->depth].rank <= 1 && !HT_MATCHES (": *$", self->piece->str))
            end_piece (self, TRUE);
          g_string_append_c (self->piece, ' ');
          return NULL;
        }
      if (strchr ("[({", *text) != NULL)
        open_level (self, *text++);
      else if (self->depth == 0 || strchr ("])};", *text) == NULL)
        text = add_text (self, text, line);
      else if (*text++ == ';')
        end_piece (self, TRUE);
      else if (close_level (self) == 0)
        break;
    }
  return text;
}
