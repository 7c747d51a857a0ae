/* Brings the cells that are spoken of into the view of a zoomed board. */

#pragma once

#include "model/flood/coach/ht-flood-coach.h"
#include "view/board/ht-zoom-controller.h"

/* From now on, reveals each hint of @coach, and aims a whole board's zoom at each move of @model.
 */
void ht_flood_reveal_follow (HtZoomController *zoom_controller,
                             HtFloodModel *model,
                             HtFloodCoach *coach);

/* The cells that playing @color at @position would gain. */
void ht_flood_reveal_move (HtZoomController *zoom_controller, const HtBoard *position, guint color);

/* The cells that @spots, of HtSpot, marks with a ring or a dot. */
void ht_flood_reveal_spots (HtZoomController *zoom_controller, const GByteArray *spots);
