/* The parts of a Flood-It picture that no move changes, painted once and kept as images.
 *
 * A region looks the same until the flood covers it, so a frame is one copy of the puzzle's regions
 * with the flood on top, whatever the number of cells. */

#pragma once

#include "rules/ht-board.h"
#include "view/board/ht-geometry.h"
#include "view/board/ht-theme.h"

typedef struct _HtFloodLayers HtFloodLayers;

/* The caller owns the result. */
HtFloodLayers *ht_flood_layers_new (void);
void ht_flood_layers_free (HtFloodLayers *self);

/* Drops the images. */
void ht_flood_layers_clear (HtFloodLayers *self);

/* Call before each frame. It drops the images if any of these has changed. */
void ht_flood_layers_prepare (HtFloodLayers *self,
                              const HtBoard *puzzle,
                              const HtGeometry *geometry,
                              const HtLook *look);

/* The regions with their symbols; and the same faintly, for over a flooded board. @flood is NULL,
 * or TRUE for each cell that will be painted over. */
void ht_flood_layers_paint_regions (HtFloodLayers *self, cairo_t *cr, const guint8 *flood);
void ht_flood_layers_paint_ghost (HtFloodLayers *self, cairo_t *cr);

/* What a won board turns into: @picture, or without one a shade for each cell, which is deeper the
 * later the flood took it. @tide is from ht_flood_trace_tide(). */
void ht_flood_layers_paint_finale (HtFloodLayers *self,
                                   cairo_t *cr,
                                   const HtBoard *picture,
                                   GArray *tide);

/* Makes @color the source, with its symbol on every cell. */
void ht_flood_layers_set_source (HtFloodLayers *self, cairo_t *cr, guint color);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtFloodLayers, ht_flood_layers_free)
