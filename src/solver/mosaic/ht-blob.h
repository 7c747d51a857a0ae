/* A BLOB is a connected set of regions that some number of moves, its cost, can give one color.
 *
 * - A region is a blob, at no cost.
 * - To recolor a blob costs a move, and adds its neighbors of the new color.
 * - Two blobs of one color that touch or overlap JOIN, and their costs add. The dearer is the
 *   TRUNK, and the other a SIDE.
 *
 * So a blob is never worse than a part of it. A test that drops blobs must keep to that: what it
 * allows, it allows with more members too. */

#pragma once

#include "solver/mosaic/ht-needs.h"

#define HT_NO_BLOB G_MAXUINT

typedef struct
{
  HtRegionSet members;
  HtRegionSet near; /* the members and their neighbors */
  guint trunk;      /* what it came from; none for a region, whose index is its number */
  guint side;       /* none unless it is a join */
  guint8 color;
} HtBlob;

/* Indexes of kept blobs. */
typedef struct
{
  guint first;
  guint end;
} HtBlobRange;

/* What the next blobs must allow: to finish in so many moves. */
typedef struct
{
  const HtRegionGraph *graph;
  guint n_moves;
  gboolean one_place;
  HtNeedList needs;
} HtGoal;

/* Whether one move could take all of @regions, from anywhere. */
static inline gboolean
ht_regions_share_neighbor (const HtRegionGraph *graph, HtRegionSet regions)
{
  HtRegionSet shared = graph->all;

#pragma GCC unroll 4
  for (guint word = 0; word < HT_REGION_WORDS; word++)
    for (guint64 bits = regions[word]; bits != 0; bits &= bits - 1)
      {
        shared &= graph->near[64 * word + __builtin_ctzll (bits)];
        if (!ht_region_set_any (shared))
          return FALSE;
      }
  return TRUE;
}

static inline guint
ht_count_colors_outside (const HtRegionGraph *graph, HtRegionSet members)
{
  guint n = 0;

  for (guint color = 0; color < graph->n_colors; color++)
    n += ht_region_set_any (graph->of_color[color] & ~members);
  return n;
}

/* Each move ends the turn of one color, and the last color has a turn too. Each color outside the
 * blob needs a turn. With none to spare, the blob's own turn must take something, so a side joins
 * it, which began on the last region of a color. With one to spare, the next move, be it of the
 * blob or of a side, must finish a color. */
static inline gboolean
ht_goal_colors_allow (const HtGoal *self, const HtBlob *blob)
{
  const HtRegionGraph *graph = self->graph;
  guint n_colors;

  if (self->n_moves > graph->n_colors)
    return TRUE;
  n_colors = ht_count_colors_outside (graph, blob->members);
  if (n_colors < self->n_moves || n_colors == 0)
    return TRUE;
  if (n_colors > self->n_moves
      && (n_colors > self->n_moves + 1 || self->one_place
          || !ht_region_set_any (graph->of_color[blob->color] & ~blob->members)))
    return FALSE;

  for (guint color = 0; color < graph->n_colors; color++)
    {
      const HtRegionSet rest = graph->of_color[color] & ~blob->members;

      if (n_colors > self->n_moves
              ? color != blob->color && ht_region_set_count (rest) == 1
              : ht_region_set_any (rest)
                    && (!ht_region_set_any (rest & ~blob->near)
                        || (!self->one_place && ht_regions_share_neighbor (graph, rest))))
        return TRUE;
    }
  return FALSE;
}
