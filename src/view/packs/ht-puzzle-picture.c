#include "view/packs/ht-puzzle-picture.h"

void
ht_puzzle_picture_show (HtFloodView *view, const HtPuzzleProgress *progress)
{
  const HtPackPuzzle *puzzle = progress->puzzle;
  g_autoptr (GArray) tide = progress->win != NULL && !puzzle->board->anywhere
                                ? ht_flood_trace_soonest (puzzle->board)
                                : NULL;

  g_object_set (view, "position", puzzle->board, "tide", tide, "picture", puzzle->picture, "bare",
                TRUE, NULL);
}
