/* How large a board is shown, and which part of it: a plain value.
 *
 * Each function takes @whole, the geometry that fits the board into its view, and goes by the
 * coordinates of that view. So one zoom can serve views of different sizes. */

#pragma once

#include "view/board/ht-geometry.h"

/* The most room that a cell gets, in logical pixels. */
#define HT_ZOOM_MAX_CELL 48

/* All zeros shows the whole board. */
typedef struct
{
  double cell; /* its room before rounding, so that small changes add up */
  double x, y; /* what is in the middle of the view, in cells across and rows down */
} HtZoom;

/* FALSE if the cells are large enough as they are. */
gboolean ht_zoom_is_possible (const HtGeometry *whole);

/* The least size for the view, within the area of @whole: a board that is only a few cells thick
 * needs more than it fills, or there would be nothing to zoom into. */
graphene_size_t ht_zoom_find_room (const HtGeometry *whole);

/* The geometry to paint and to pick with. It is cropped if it is not @whole. */
HtGeometry ht_zoom_apply (HtZoom self, const HtGeometry *whole);

/* Makes the cells @factor times as wide, within the limits. What is at @x, @y stays there, as far
 * as the edges of the board allow. */
HtZoom ht_zoom_scale (HtZoom self, const HtGeometry *whole, double factor, double x, double y);

/* Moves the view over the board by so many pixels, up to its edges. */
HtZoom ht_zoom_pan (HtZoom self, const HtGeometry *whole, double dx, double dy);

/* Pans as little as brings @cells into view. If they do not fit, it goes to where many of them are,
 * unless about as many are in view already. */
HtZoom ht_zoom_reveal (HtZoom self, const HtGeometry *whole, const guint *cells, guint n_cells);
