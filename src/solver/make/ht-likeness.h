/* The symmetry that a board has of itself: the turns and mirrors about the middle of its cells that
 * take regions to regions. Some of those take colors to colors too, though perhaps to others. */

#pragma once

#include "rules/colors/ht-symmetry.h"
#include "rules/ht-board.h"

typedef struct
{
  guint16 *cells; /* the image of each cell */
  gboolean maps_colors;
  guint8 colors[HT_BOARD_MAX_COLORS]; /* if so, the image of each that the board has */
} HtCellMap;

typedef struct
{
  guint n_maps;
  HtCellMap maps[HT_MAX_IMAGES]; /* the first moves nothing */
} HtLikeness;

/* @labels are the board's, from ht_regions_label(). The caller owns the result. */
HtLikeness *ht_likeness_new (const HtBoard *board, const guint16 *labels);
void ht_likeness_free (HtLikeness *self);

/* Whether @board, which has the same outline, has all of that symmetry. */
gboolean ht_likeness_holds (const HtLikeness *self, const HtBoard *board, const guint16 *labels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HtLikeness, ht_likeness_free)
