/* One puzzle in the hall of its pack: its picture, and its par or its stars. It follows the log,
 * and activates "win.puzzle" if the puzzle is open. */

#pragma once

#include <gtk/gtk.h>

#include "model/packs/ht-pack-log.h"

#define HT_TYPE_PUZZLE_TILE (ht_puzzle_tile_get_type ())
G_DECLARE_FINAL_TYPE (HtPuzzleTile, ht_puzzle_tile, HT, PUZZLE_TILE, GtkButton)

GtkWidget *ht_puzzle_tile_new (HtPackLog *log, const HtPackPuzzle *puzzle);
