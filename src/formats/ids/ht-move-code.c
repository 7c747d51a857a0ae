/* All moves are one number, with its lowest digit first. No move is 0. Choice C out of N, followed
 * by the moves with the number REST, is 1 + C + N × REST. So the count of moves takes no room, and
 * a forced move takes next to none. */

#include "formats/ids/ht-move-code.h"

#include "formats/text/ht-parsing.h"
#include "rules/duel/ht-duel.h"

#define BASE 36
/* More than any game needs. Each move takes a pass over them. */
#define MAX_DIGITS 4096

typedef struct
{
  guint index, n;
} Choice;

static void
prepend_choice (GByteArray *number, Choice choice)
{
  guint carry = 1 + choice.index;

  for (guint i = 0; i < number->len || carry > 0; i++, carry /= BASE)
    {
      if (i == number->len)
        g_byte_array_append (number, &(guint8){ 0 }, 1);
      carry += number->data[i] * choice.n;
      number->data[i] = carry % BASE;
    }
}

static void
trim (GByteArray *number)
{
  while (number->len > 0 && number->data[number->len - 1] == 0)
    g_byte_array_set_size (number, number->len - 1);
}

/* @number is above 0. */
static guint
take_choice (GByteArray *number, guint n)
{
  guint rest = 0, i = 0;

  while (number->data[i] == 0)
    number->data[i++] = BASE - 1;
  number->data[i]--;
  for (i = number->len; i-- > 0; rest %= n)
    {
      rest = rest * BASE + number->data[i];
      number->data[i] = rest / n;
    }
  trim (number);
  return rest;
}

static char *
print_choices (const Choice *choices, guint n)
{
  g_autoptr (GByteArray) number = g_byte_array_new ();

  while (n-- > 0)
    prepend_choice (number, choices[n]);
  return ht_print_colors (number->data, number->len);
}

static GByteArray *
parse_number (const char *symbols)
{
  GByteArray *number = g_byte_array_new ();

  for (; *symbols != '\0'; symbols++)
    g_byte_array_append (number, &(guint8){ ht_symbol_value (*symbols) }, 1);
  trim (number);
  return number;
}

char *
ht_move_code_print_duel (const HtBoard *board, const HtMoveLog *line)
{
  g_autoptr (HtDuel) position = ht_duel_new (board);
  g_autofree Choice *choices = g_new (Choice, line->played);

  for (guint i = 0; i < line->played; i++)
    {
      guint color = ht_move_log_get (line, i).color;
      guint64 allowed = ht_duel_find_moves (position), bit = (guint64) 1 << color;

      g_return_val_if_fail ((allowed & bit) != 0, NULL);
      choices[i] =
          (Choice){ __builtin_popcountll (allowed & (bit - 1)), __builtin_popcountll (allowed) };
      ht_duel_play (position, color);
    }
  return print_choices (choices, line->played);
}

HtMoveLog *
ht_move_code_parse_duel (const HtBoard *board, const char *symbols)
{
  g_autoptr (GByteArray) number = parse_number (symbols);
  g_autoptr (HtDuel) position = ht_duel_new (board);
  g_autoptr (HtMoveLog) line = ht_move_log_new ();

  while (number->len > 0)
    {
      guint64 allowed = ht_duel_find_moves (position);

      if (allowed == 0 || line->played == HT_MAX_LINK_MOVES || number->len > MAX_DIGITS)
        return NULL;
      for (guint index = take_choice (number, __builtin_popcountll (allowed)); index > 0; index--)
        allowed &= allowed - 1;
      ht_move_log_push (line, (HtMove){ .color = __builtin_ctzll (allowed) });
      ht_duel_play (position, __builtin_ctzll (allowed));
    }
  return g_steal_pointer (&line);
}

static guint
count_choices (const HtBoard *board)
{
  return board->n_colors * (board->anywhere ? ht_board_get_size (board) : 1);
}

char *
ht_move_code_print_route (const HtBoard *board, const HtMoveLog *line)
{
  g_autofree Choice *choices = g_new (Choice, line->played);

  for (guint i = 0; i < line->played; i++)
    {
      HtMove move = ht_move_log_get (line, i);

      choices[i] = (Choice){ (board->anywhere ? move.cell * board->n_colors : 0) + move.color,
                             count_choices (board) };
    }
  return print_choices (choices, line->played);
}

HtMoveLog *
ht_move_code_parse_route (const HtBoard *board, const char *symbols)
{
  g_autoptr (GByteArray) number = parse_number (symbols);
  g_autoptr (HtMoveLog) line = ht_move_log_new ();

  while (number->len > 0)
    {
      guint index;

      if (line->played == HT_MAX_LINK_MOVES || number->len > MAX_DIGITS)
        return NULL;
      index = take_choice (number, count_choices (board));
      ht_move_log_push (line, (HtMove){ index / board->n_colors, index % board->n_colors });
    }
  return g_steal_pointer (&line);
}
