/* Paths around the cells of a board, of either topology. Each function adds to the current path. */

#pragma once

#include "view/board/ht-geometry.h"

/* Around the cells in view whose entry in @groups is @group. Cells that share a side join into one
 * rounded shape, which lies @inset inside them. One path for many cells leaves no seams. */
void ht_contour_cells (cairo_t *cr,
                       const HtGeometry *geometry,
                       const guint8 *groups,
                       guint8 group,
                       double inset);

/* Around one cell that is @size wide, with corners rounded by @rounding of that. */
void
ht_contour_cell (cairo_t *cr, const HtGeometry *geometry, guint cell, double size, double rounding);
