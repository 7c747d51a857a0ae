/* Paints a position whose moves begin anywhere, as cut paper without gaps. */

#pragma once

#include "view/colors/ht-flood-painter.h"

/* Of the scene it takes the position, the wave, the picture with its flourish, the markers, the
 * cell that is pointed at, and the preview, which marks a move. */
void ht_pattern_paint (cairo_t *cr,
                       const HtGeometry *geometry,
                       const HtLook *look,
                       const HtFloodScene *scene);
