#include "formats/ids/ht-title-code.h"

#include "formats/text/ht-parsing.h"
#include "rules/ht-title.h"

#define BASE 36

/* A small letter of ASCII stands for itself. Any other character begins with one of these. */
enum
{
  LEAD_SPACE = 0,
  LEAD_CAPITAL = 1, /* or a digit; then that */
  LEAD_NEAR = 2,  /* up to the next lead; with one more symbol, a step from the last character that
                 was written by its number. So other alphabets take two symbols a letter */
  LEAD_SHORT = 8, /* then its number in three symbols */
  LEAD_LONG = 9,  /* in four */
};

#define REACH ((LEAD_SHORT - LEAD_NEAR) * BASE / 2)
/* The marks of ASCII are in reach from the start. */
#define FIRST_ANCHOR ('!' + REACH)

static void
append_digits (GString *code, guint number, guint n_digits)
{
  gssize end = (gssize) code->len;

  for (; n_digits > 0; n_digits--, number /= BASE)
    g_string_insert_c (code, end, HT_SYMBOLS[number % BASE]);
}

static void
append_numbered (GString *code, gunichar c, gunichar anchor)
{
  const guint n_short = BASE * BASE * BASE;

  if (c + REACH >= anchor && c < anchor + REACH)
    append_digits (code, LEAD_NEAR * BASE + c + REACH - anchor, 2);
  else if (c < n_short)
    append_digits (code, LEAD_SHORT * n_short + c, 4);
  else
    append_digits (code, LEAD_LONG * n_short * BASE + c, 5);
}

char *
ht_title_code_print (const char *title)
{
  GString *code = g_string_new (NULL);
  gunichar anchor = FIRST_ANCHOR;

  for (const char *p = title; *p != '\0'; p = g_utf8_next_char (p))
    if (g_ascii_islower (*p))
      g_string_append_c (code, *p);
    else if (*p == ' ')
      append_digits (code, LEAD_SPACE, 1);
    else if (g_ascii_isalnum (*p))
      append_digits (code, LEAD_CAPITAL * BASE + ht_symbol_value (*p), 2);
    else
      {
        append_numbered (code, g_utf8_get_char (p), anchor);
        anchor = g_utf8_get_char (p);
      }
  return g_string_free (code, FALSE);
}

/* Symbols that are missing at the end count as 0, and so does what is no symbol. */
static guint
take_digits (const char **symbols, guint n_digits)
{
  guint number = 0;

  for (; n_digits > 0; n_digits--)
    {
      const int value = **symbols != '\0' ? ht_symbol_value (*(*symbols)++) : 0;

      number = number * BASE + MAX (value, 0);
    }
  return number;
}

static gunichar
take_character (const char **symbols, gunichar *anchor)
{
  guint lead = take_digits (symbols, 1);

  if (lead > LEAD_LONG)
    return HT_SYMBOLS[lead];
  if (lead == LEAD_SPACE)
    return ' ';
  if (lead == LEAD_CAPITAL)
    return g_ascii_toupper (HT_SYMBOLS[take_digits (symbols, 1)]);
  if (lead < LEAD_SHORT)
    *anchor += (lead - LEAD_NEAR) * BASE + take_digits (symbols, 1) - REACH;
  else
    *anchor = take_digits (symbols, lead == LEAD_SHORT ? 3 : 4);
  return *anchor != 0 && g_unichar_validate (*anchor) ? *anchor : HT_NOT_UTF8;
}

char *
ht_title_code_parse (const char *symbols)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *title = NULL;
  gunichar anchor = FIRST_ANCHOR;

  while (*symbols != '\0')
    g_string_append_unichar (text, take_character (&symbols, &anchor));
  title = ht_title_clean (text->str);
  return *title != '\0' ? g_steal_pointer (&title) : NULL;
}
