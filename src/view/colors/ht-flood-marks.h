/* What is drawn over a Flood-It position to explain it. */

#pragma once

#include "rules/colors/ht-flood.h"
#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

/* What stands for a flood. Only a second one has the star. */
typedef enum
{
  HT_EMBLEM_DROP,
  HT_EMBLEM_STAR,
} HtEmblem;

/* Fills @emblem in the current color. Among the symbols, of which one is a star too, the star is
 * cut out of a disc. */
void ht_emblem_paint (cairo_t *cr,
                      const HtLook *look,
                      HtEmblem emblem,
                      double x,
                      double y,
                      double radius);

/* The same on the @start cell. */
void ht_flood_mark_start (cairo_t *cr,
                          const HtGeometry *geometry,
                          const HtLook *look,
                          HtEmblem emblem,
                          guint start);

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
