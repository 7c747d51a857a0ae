/* A position as a graph of regions: touching cells of one color are one node.
 *
 * Invariants: neighbors never share a color, and regions are numbered by color. */

#pragma once

#include "rules/ht-board.h"

typedef struct
{
  guint n_regions;
  guint n_colors;
  guint start;
  guint color_first[HT_BOARD_MAX_COLORS + 1]; /* color c has the regions from [c] to [c + 1] */
  guint8 *colors;
  guint *edge_first; /* region r has the edges from [r] to [r + 1] */
  guint16 *edges;
} HtGraph;

/* The caller owns the result. */
HtGraph *ht_graph_new (const HtBoard *position);
void ht_graph_free (HtGraph *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtGraph, ht_graph_free)
