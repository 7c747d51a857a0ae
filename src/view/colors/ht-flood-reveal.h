/* Brings the cells that are spoken of into the view of a zoomed board. */

#pragma once

#include "model/colors/ht-board-types.h"
#include "view/board/ht-zoom-controller.h"

void ht_flood_reveal_gains (HtZoomController *zoom_controller, const HtFill *fill);

/* The cells that playing @color at @position would gain. */
void ht_flood_reveal_move (HtZoomController *zoom_controller, const HtBoard *position, guint color);

/* The cells that @spots, of HtSpot, marks with a ring or a dot. */
void ht_flood_reveal_spots (HtZoomController *zoom_controller, const GByteArray *spots);
