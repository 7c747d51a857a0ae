/* Paths around the cells of a board, of any topology. Each function adds to the current path. */

#pragma once

#include "view/board/ht-geometry.h"

/* Around the cells in view whose entry in @groups is @group. Cells that share a side join into one
 * rounded shape, which lies @inset inside them. One path for many cells leaves no seams. A
 * geometry without gaps gives sharp corners. */
void ht_contour_cells (cairo_t *cr,
                       const HtGeometry *geometry,
                       const guint8 *groups,
                       guint8 group,
                       double inset);

/* Around one cell that is scaled to have @room, with corners rounded by @rounding of that. */
void
ht_contour_cell (cairo_t *cr, const HtGeometry *geometry, guint cell, double room, double rounding);

/* Exactly around one cell, so that neighbors share their edges. */
void ht_contour_polygon (cairo_t *cr, const HtGeometry *geometry, guint cell);
