/* What is drawn over a Flood-It position to explain it. */

#pragma once

#include "rules/colors/ht-flood.h"
#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

/* Adds the drop on the @start cell to the path. */
void ht_flood_shape_start (cairo_t *cr, const HtGeometry *geometry, guint start);

/* Rings on the cells that @fill gains. */
void ht_flood_mark_gains (cairo_t *cr,
                          const HtGeometry *geometry,
                          const HtLook *look,
                          const HtFill *fill);

/* @spots has an HtSpot for each cell of @position. */
void ht_flood_mark_spots (cairo_t *cr,
                          const HtGeometry *geometry,
                          const HtLook *look,
                          const HtBoard *position,
                          const guint8 *spots);

/* @markers are HtMarker. */
void ht_flood_mark_markers (cairo_t *cr, const HtGeometry *geometry, const GArray *markers);
