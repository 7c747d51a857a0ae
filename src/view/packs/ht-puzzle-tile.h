/* One puzzle of a pack: its picture, and its par or its stars. It leads there if that is open. */

#pragma once

#include <gtk/gtk.h>

#include "model/packs/ht-puzzle-progress.h"
#include "model/par/ht-pack-solver.h"

#define HT_TYPE_PUZZLE_TILE (ht_puzzle_tile_get_type ())
G_DECLARE_FINAL_TYPE (HtPuzzleTile, ht_puzzle_tile, HT, PUZZLE_TILE, GtkButton)

/* While it shows, it asks @solver for a par that is not known. A bundled pack needs none. */
GtkWidget *ht_puzzle_tile_new (HtPuzzleProgress *progress, HtPackSolver *solver);

/* For a @grid of tiles. */
void ht_puzzle_tiles_set_columns (GtkGridView *grid, gboolean compact);
