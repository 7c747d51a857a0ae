/* One puzzle of a pack: its picture, and its par or its stars. It leads there if that is open. */

#pragma once

#include <gtk/gtk.h>

#include "model/packs/ht-puzzle-progress.h"

#define HT_TYPE_PUZZLE_TILE (ht_puzzle_tile_get_type ())
G_DECLARE_FINAL_TYPE (HtPuzzleTile, ht_puzzle_tile, HT, PUZZLE_TILE, GtkButton)

GtkWidget *ht_puzzle_tile_new (const HtPuzzleProgress *progress);
