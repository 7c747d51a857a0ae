/* Holds a small GtkGridView whose cells may be empty or insensitive, and has Tab pass those. The
 * view alone gives up at the first. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_GRID_FRAME (ht_grid_frame_get_type ())
G_DECLARE_FINAL_TYPE (HtGridFrame, ht_grid_frame, HT, GRID_FRAME, AdwBin)
