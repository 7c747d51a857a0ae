#include "view/flood/rush/ht-rush-emblem.h"

#define SIDE 9
#define N_COLORS 4

HtBoard *
ht_rush_emblem_new (void)
{
  static const char rows[SIDE][SIDE + 1] = {
    "333333333", "333331133", "333311333", "333113333", "331111133",
    "333331133", "333311333", "333113333", "333333333",
  };
  HtBoard *board = ht_board_new (SIDE, SIDE, N_COLORS);

  for (guint cell = 0; cell < SIDE * SIDE; cell++)
    board->cells[cell] = rows[cell / SIDE][cell % SIDE] - '0';
  return board;
}
