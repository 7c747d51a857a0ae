#include "formats/ids/ht-pasted-link.h"

#include "formats/ids/ht-link.h"
#include "formats/text/ht-pattern.h"

/* On one line. Each takes a checksum. */
#define MAX_WORDS 64

#define ESCAPE "\\\\?"
#define HYPHEN ESCAPE "-"
#define DASH "(?:-|‐|‑|‒|–)"
#define GAP "(?:[|*_\\\\]|" HT_PADDING ")*+"
/* Of quoted-printable mail, or of Markdown. */
#define SOFT_END "(?:=20|[=\\\\])?$"

#define SCHEME "huetide" ESCAPE ":(?:[/a-z]| ++/*+[a-z]++-\\d|" SOFT_END ")"
#define SCHEME_END "^" GAP "\\K(?:(?:(?:(?:(?:u?e)?t)?i)?d)?e)?:(?:flood|mosaic|duel|drop)" HYPHEN
#define FIRST_FIELD                                                                                \
  "(?:w\\d++" HYPHEN "h\\d|d\\d{8}|m\\d" HYPHEN "[rz]|r[0-9a-f]++" HYPHEN "[0-9a-f]{8})"
#define BODY "(?<![a-z])[a-z]*+" HYPHEN "4" HYPHEN FIRST_FIELD

const char *
ht_pasted_link_find (const char *line)
{
  return strpbrk (line, ":-") != NULL ? HT_FIND (SCHEME "|" SCHEME_END "|" BODY, line) : NULL;
}

static gboolean
has_scheme (const char *before, const char *text)
{
  g_autofree char *joined = g_strdup_printf ("%s%.40s", before, text);

  return HT_MATCHES ("^" SCHEME, joined);
}

const char *
ht_pasted_link_begin (GString *link, const char *previous, const char *text)
{
  const char *tail = previous + MAX (strlen (previous), 16) - 16;
  g_auto (GStrv) wrapped = HT_CAPTURE (".*\\b(h[a-z]*+)" SOFT_END, tail);
  gboolean is_right = has_scheme ("", text) || (wrapped != NULL && has_scheme (wrapped[1], text));

  g_string_assign (link, is_right ? HT_LINK_SCHEME : HT_LINK_SCHEME "x-4-");
  return HT_SKIP ("[a-z]*+" ESCAPE ": *+", text);
}

const char *
ht_pasted_link_add (GString *link, const char *text, const char *limit)
{
  const char *end = HT_SKIP ("/*+", text);

  for (guint n = 0; n < MAX_WORDS; n++)
    {
      const char *start = HT_SKIP (GAP, end);
      const char *word = HT_SKIP (DASH, start);
      const char *next = HT_SKIP ("[0-9a-z]*+", word);

      if (next == start || (limit != NULL && next > limit))
        break;
      g_string_append (link, word != start ? "-" : "");
      g_string_append_len (link, word, next - word);
      end = next;
      if (ht_link_is_whole (link->str))
        break;
    }
  return end;
}

const char *
ht_pasted_link_skip_word (const char *text)
{
  return HT_SKIP ("(?:[0-9a-z/\\\\]++|" DASH ")*+", text);
}

gboolean
ht_pasted_link_is_stub (const char *link)
{
  return HT_MATCHES ("^" HT_LINK_SCHEME "[a-z]*+(?:-\\d*+)?$", link);
}

/* A stray sign leaves it open too, or the next lines could pass for a grid. */
gboolean
ht_pasted_link_is_open (const char *rest)
{
  return HT_MATCHES ("^(?:" GAP SOFT_END "|[^ ]*+$)", rest);
}

const char *
ht_pasted_link_find_more (const char *link, const char *line)
{
  const char *text = HT_SKIP (GAP, line);

  if (ht_pasted_link_find (text) == text)
    return ht_pasted_link_is_stub (link) && HT_MATCHES ("^" BODY, text) ? text : NULL;
  return HT_MATCHES ("^(?!huetide|savefile|--)(?:[0-9a-z]|" DASH "|[^ ]++$)", text) ? text : NULL;
}
