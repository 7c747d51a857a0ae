/* What is drawn over any board to say where the player is. */

#pragma once

#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

void ht_grid_mark_cursor (cairo_t *cr, const HtGeometry *geometry, const HtLook *look, guint cell);

/* Thin bars along the bottom and the right, for the part of a zoomed board that is in view. */
void ht_grid_mark_scrolling (cairo_t *cr, const HtGeometry *geometry, const HtLook *look);
