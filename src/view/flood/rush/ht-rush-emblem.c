#include "view/flood/rush/ht-rush-emblem.h"

#define SIDE 11
#define N_COLORS 4

HtBoard *
ht_rush_emblem_new (void)
{
  static const char rows[SIDE][SIDE + 1] = {
    "33333333333", "33331111333", "33331113333", "33311113333", "33311133333", "33111111133",
    "33111111333", "33333113333", "33331133333", "33331333333", "33333333333",
  };
  HtBoard *board = ht_board_new (SIDE, SIDE, N_COLORS);

  for (guint cell = 0; cell < SIDE * SIDE; cell++)
    board->cells[cell] = rows[cell / SIDE][cell % SIDE] - '0';
  return board;
}
