/* A position as a graph of regions: touching cells of one color are one node.
 *
 * The solver's state is the set of TOUCHED regions: those that are flooded or border the flood.
 * Which of them are flooded does not matter, because playing a color always touches the neighbors
 * of all touched regions of that color. Each color needs exactly one move that finishes it, and
 * that move is never worse for being played as soon as the whole color is touched. So finishing
 * moves are made at once and not counted, and a solution's length is its other moves plus
 * n_finishes. Every state is CLOSED: it has had all the finishing moves that it allows.
 *
 * Invariants: neighbors never share a color; regions are numbered breadth first from the start,
 * which is region 0; and a set of regions is n_words words, with no bit from n_regions on. */

#pragma once

#include "rules/ht-board.h"

/* Neighbors are stored in groups of this many, so that most regions need no loop over them. */
#define HT_GROUP 6

typedef struct
{
  guint16 near[HT_GROUP]; /* the first neighbors; one repeats if there are too few */
  guint first_edge;       /* all of them are in edges, up to the next region's first_edge */
  guint16 n_edges;
  guint16 reach;    /* no region up to this one has a neighbor from `reach` on */
  guint16 distance; /* from the start */
  guint8 color;
} HtRegion;

typedef struct
{
  guint64 *members;
  guint64 *border;            /* the neighbors of the members */
  guint16 farthest[HT_GROUP]; /* the last members; the start fills up */
  guint end;                  /* one past the last member; 0 if no move of this color is needed */
} HtColorClass;

typedef struct
{
  guint n_regions;
  guint n_words;
  guint n_colors;
  guint n_finishes; /* colors that are left outside the start region */
  HtRegion *regions;
  guint16 *sizes; /* of the regions, in cells */
  guint16 *edges;
  HtColorClass colors[HT_BOARD_MAX_COLORS]; /* without the start region */
} HtGraph;

/* The caller owns the result. */
HtGraph *ht_graph_new (const HtBoard *position);
void ht_graph_free (HtGraph *self);

static inline void
ht_set_add (guint64 *set, guint member)
{
  set[member / 64] |= (guint64) 1 << member % 64;
}

static inline gboolean
ht_set_has (const guint64 *set, guint member)
{
  return (set[member / 64] >> member % 64 & 1) != 0;
}

/* Removes the lowest bit of a word that is not 0, and returns its index. */
static inline guint
ht_pop_bit (guint64 *word)
{
  guint bit = __builtin_ctzll (*word);

  *word &= *word - 1;
  return bit;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtGraph, ht_graph_free)
