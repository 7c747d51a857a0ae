#include "view/packs/ht-puzzle-picture.h"

/* Solved puzzles take turns with so many kinds of shades, so that neighbors differ. */
#define N_TIDES 8

/* The soonest that each cell can be taken stands in for the moves of the win. */
static GArray *
create_tide (const HtBoard *board)
{
  g_autofree guint *distances = ht_flood_measure_distances (board);
  GArray *tide = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint cell = 0; cell < ht_board_get_size (board); cell++)
    g_array_append_vals (
        tide, ht_board_has_cell (board, cell) ? &distances[cell] : &(guint){ HT_NO_TIDE }, 1);
  return tide;
}

void
ht_puzzle_picture_show (HtFloodView *view, const HtPuzzleProgress *progress)
{
  const HtPackPuzzle *puzzle = progress->puzzle;
  g_autoptr (HtBoard) board = ht_board_copy (puzzle->board);
  g_autoptr (GArray) tide = progress->win != NULL ? create_tide (board) : NULL;

  board->n_colors = HT_PALETTE_SIZE;
  for (guint cell = 0; cell < ht_board_get_size (board) && tide != NULL; cell++)
    if (ht_board_has_cell (board, cell))
      board->cells[cell] = (puzzle->number - 1) % N_TIDES;
  g_object_set (view, "position", board, "tide", tide, "picture", puzzle->picture, "bare", TRUE,
                NULL);
}
