/* A Mosaic as a graph of its regions, which are numbered as by ht_regions_label(). Its colors are
 * those that the position has, numbered from 0. */

#pragma once

#include "rules/mosaic/ht-mosaic.h"
#include "solver/ht-lanes.h"

/* Unlike HtLanes, it may lie anywhere, such as in a GArray. */
typedef guint64 HtRegionSet __attribute__ ((vector_size (HT_MOSAIC_MAX_REGIONS / 8), aligned (8)));

#define HT_NO_REGIONS ((HtRegionSet){ 0 })

typedef struct
{
  guint n_regions;
  guint n_colors;
  HtRegionSet all;
  HtRegionSet near[HT_MOSAIC_MAX_REGIONS]; /* a region and its neighbors */
  HtRegionSet of_color[HT_BOARD_MAX_COLORS];
  guint8 colors[HT_MOSAIC_MAX_REGIONS];
  guint16 cells[HT_MOSAIC_MAX_REGIONS]; /* the first of each region */
  guint8 board_colors[HT_BOARD_MAX_COLORS];
} HtRegionGraph;

/* @position has at most HT_MOSAIC_MAX_REGIONS. Free the result with g_free(). */
HtRegionGraph *ht_region_graph_new (const HtBoard *position);

static inline gboolean
ht_region_set_any (HtRegionSet set)
{
  return ht_lanes_any (set);
}

static inline guint
ht_region_set_count (HtRegionSet set)
{
  return ht_lanes_count (set);
}

static inline HtRegionSet
ht_region_set_of (guint region)
{
  const HtRegionSet words = { 0, 1, 2, 3 };

  return (HtRegionSet) (words == region / 64) & (guint64) 1 << region % 64;
}

/* Returns how many members it wrote to @regions. */
static inline guint
ht_region_set_list (HtRegionSet set, guint8 regions[HT_MOSAIC_MAX_REGIONS])
{
  guint n = 0;

#pragma GCC unroll 4
  for (guint word = 0; word < HT_MOSAIC_MAX_REGIONS / 64; word++)
    for (guint64 bits = set[word]; bits != 0; bits &= bits - 1)
      regions[n++] = 64 * word + __builtin_ctzll (bits);
  return n;
}

/* The union of what @table has for each member. */
static inline HtRegionSet
ht_region_set_gather (HtRegionSet set, const HtRegionSet *table)
{
  HtRegionSet sum = HT_NO_REGIONS;

#pragma GCC unroll 4
  for (guint word = 0; word < HT_MOSAIC_MAX_REGIONS / 64; word++)
    for (guint64 bits = set[word]; bits != 0; bits &= bits - 1)
      sum |= table[64 * word + __builtin_ctzll (bits)];
  return sum;
}
