/* Each cell is found by questions: is it like the one before it, like the one above it, like the
 * one after that; is it color 0, color 1, and so on? If none fits, it is a hole.
 *
 * The answers are arithmetically coded. The symbols are the digits of a fraction, and each answer
 * narrows the range in which that lies, by how often it was given in the same surroundings. */

#include "formats/ids/ht-cell-code.h"

#include "formats/text/ht-parsing.h"

#define BASE 36
#define SPARE_DIGITS 4
/* More than any count of answers, so that each answer keeps a part of the range. */
#define MIN_RANGE (BASE * BASE * BASE * BASE)

#define N_GUESSES 3
#define N_SURROUNDINGS 64

typedef struct
{
  guint no, yes;
} Answers;

/* It either writes or reads. All numbers are in units of the last digit so far. */
typedef struct
{
  guint64 range;
  GByteArray *low;     /* the digits of the range's lower end, when writing */
  const char *symbols; /* those still to come, when reading */
  guint64 offset;      /* of what was read, from the lower end */
  Answers guesses[N_SURROUNDINGS];
  Answers colors[HT_BOARD_MAX_COLORS];
} Coder;

static void
widen (Coder *self)
{
  for (; self->range < MIN_RANGE; self->range *= BASE)
    if (self->low != NULL)
      g_byte_array_append (self->low, &(guint8){ 0 }, 1);
    else
      self->offset =
          self->offset * BASE + (*self->symbols != '\0' ? ht_symbol_value (*self->symbols++) : 0);
}

static void
add (GByteArray *digits, guint64 number)
{
  for (guint i = digits->len; number > 0; number /= BASE)
    {
      number += digits->data[--i];
      digits->data[i] = number % BASE;
    }
}

/* Writes @truth and returns it, or returns the answer that it reads. */
static gboolean
ask (Coder *self, Answers *answers, gboolean truth)
{
  guint64 split = self->range * (2 * answers->no + 1) / (2 * (answers->no + answers->yes) + 2);
  gboolean yes = self->low != NULL ? truth : self->offset >= split;

  if (yes && self->low != NULL)
    add (self->low, split);
  else if (yes)
    self->offset -= split;
  self->range = yes ? self->range - split : split;
  answers->yes += yes;
  answers->no += !yes;
  widen (self);
  return yes;
}

static guint8
look_back (const HtBoard *board, guint cell, guint distance)
{
  return distance > 0 && distance <= cell ? board->cells[cell - distance] : 0;
}

static guint8
code_cell (Coder *self, const HtBoard *board, guint cell)
{
  const HtGrid grid = ht_board_get_grid (board);
  const guint8 left = look_back (board, cell, 1), above = look_back (board, cell, board->width),
               above_right = look_back (board, cell, board->width - 1),
               above_left = look_back (board, cell, board->width + 1);
  const guint8 guesses[N_GUESSES] = { left, above, above_right };
  const gboolean points_up =
      board->topology == HT_TOPOLOGY_TRI && ht_place_points_up (ht_grid_get_place (&grid, cell));

  for (guint i = 0; i < N_GUESSES + board->n_colors; i++)
    {
      guint8 color = i < N_GUESSES ? guesses[i] : i - N_GUESSES;
      guint surroundings = (color == left) | (color == above) << 1 | (color == above_right) << 2
                           | (color == above_left) << 3 | (above == above_left) << 4
                           | points_up << 5;

      if (memchr (guesses, color, MIN (i, N_GUESSES)) == NULL
          && ask (self, i < N_GUESSES ? &self->guesses[surroundings] : &self->colors[color],
                  color == board->cells[cell]))
        return color;
    }
  return HT_HOLE;
}

char *
ht_cell_code_print (const HtBoard *board)
{
  g_autoptr (GByteArray) digits = g_byte_array_new ();
  Coder coder = { .range = 1, .low = digits };

  widen (&coder);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    code_cell (&coder, board, cell);
  /* Rounded up, the fraction is still in the range. */
  add (digits, MIN_RANGE - 1);
  return ht_print_colors (digits->data, digits->len - SPARE_DIGITS);
}

void
ht_cell_code_parse (HtBoard *board, const char *symbols)
{
  Coder coder = { .range = 1, .symbols = symbols };

  widen (&coder);
  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    board->cells[cell] = code_cell (&coder, board, cell);
}
