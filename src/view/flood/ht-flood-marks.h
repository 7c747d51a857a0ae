/* What is drawn over a Flood-It position to explain it. */

#pragma once

#include "rules/flood/ht-flood.h"
#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

/* Rings on the cells that @fill gains. */
void ht_flood_mark_gains (cairo_t *cr,
                          const HtGeometry *geometry,
                          const HtLook *look,
                          const HtFill *fill);

/* Numbers the cells that the first few of @moves gain, and fades all others but the flood. */
void ht_flood_mark_plan (cairo_t *cr,
                         const HtGeometry *geometry,
                         const HtLook *look,
                         const HtBoard *position,
                         const GByteArray *moves);

/* @markers are HtMarker. */
void ht_flood_mark_markers (cairo_t *cr, const HtGeometry *geometry, const GArray *markers);
