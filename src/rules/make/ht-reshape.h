/* A canvas in another size, or of other cells. */

#pragma once

#include "rules/make/ht-canvas.h"

/* The drawing of @canvas on @grid. On the same cells it moves as a whole, to where it loses least,
 * and as near to the middle as it can; with a @symmetry it shrinks from all sides. On others it is
 * stretched. The caller owns the result. */
HtBoard *ht_reshape (const HtBoard *canvas, const HtGrid *grid, HtSymmetry symmetry);

/* A grid of about the shape and the fineness of @canvas. */
HtGrid ht_reshape_choose_grid (const HtBoard *canvas, HtTopology topology);

/* The next grid from @wanted on that @symmetry suits, going the way that leads there from @old. */
HtGrid ht_reshape_suit (const HtGrid *old, const HtGrid *wanted, HtSymmetry symmetry);

/* The most like @symmetry that those cells have. */
HtSymmetry ht_reshape_symmetry (HtSymmetry symmetry, HtTopology topology);
