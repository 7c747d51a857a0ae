/* One of the player's own puzzles: its picture and its title, which lead to the editor, and a menu.
 */

#pragma once

#include <adwaita.h>

#include "model/make/ht-design.h"

#define HT_TYPE_DESIGN_TILE (ht_design_tile_get_type ())
G_DECLARE_FINAL_TYPE (HtDesignTile, ht_design_tile, HT, DESIGN_TILE, AdwBin)

GtkWidget *ht_design_tile_new (HtDesign *design);

/* Has the HtFloodView @picture show @design, unless that is empty. */
void ht_design_picture_show (GtkWidget *picture, HtDesign *design);
