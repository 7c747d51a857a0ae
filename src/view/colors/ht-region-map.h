/* The regions of a Mosaic as the player meets them: where each is marked, how the cursor goes from
 * one to the next, and what is said of it. */

#pragma once

#include "rules/colors/ht-regions.h"

typedef struct
{
  const HtBoard *board; /* borrowed */
  guint n_regions;
  guint16 *regions; /* of each cell */
  guint *anchors;   /* of each region: a cell that lies deepest in it */
} HtRegionMap;

HtRegionMap *ht_region_map_new (const HtBoard *board);
void ht_region_map_free (HtRegionMap *self);

/* As ht_grid_walk(), in steps from region to region. Every region can be reached. */
guint ht_region_map_walk (const HtRegionMap *self, guint cell, int across, int down);

/* For screen readers: the color, size and neighbors of the region of @cell. The caller owns it. */
char *ht_region_map_describe (const HtRegionMap *self, guint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtRegionMap, ht_region_map_free)
