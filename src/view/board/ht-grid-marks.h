/* What is drawn over any board to say where the player is. */

#pragma once

#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

void ht_grid_mark_cursor (cairo_t *cr, const HtGeometry *geometry, const HtLook *look, guint cell);
