/* Turns and mirrors of a grid about its middle.
 *
 * On hexagons the middle is that of the middle cell. Triangles turn only if a corner is there:
 * the columns are odd, the rows even, and the halves of the two add up to an even number. */

#pragma once

#include "rules/ht-board.h"

/* From one row of cells to the next. */
#define HT_POINT_STEP 6
#define HT_MAX_IMAGES 12

/* Seen from the middle. @v goes down. On squares @u goes right; on the others it goes right and
 * 30 degrees up, so that u, v and -u - v each count one of the three kinds of row. */
typedef struct
{
  int u, v;
} HtPoint;

typedef enum
{
  HT_MIRROR_NONE,
  HT_MIRROR_UPRIGHT, /* swaps left and right */
  HT_MIRROR_SLANTED, /* the next axis that the cells have */
} HtMirror;

typedef struct
{
  guint turns; /* 1, 2 or 4 on squares; else 1, 2, 3 or 6 */
  HtMirror mirror;
} HtSymmetry;

#define HT_NO_SYMMETRY ((HtSymmetry){ 1, HT_MIRROR_NONE })

static inline gboolean
ht_symmetry_equal (HtSymmetry a, HtSymmetry b)
{
  return a.turns == b.turns && a.mirror == b.mirror;
}

/* The most that those cells allow. */
static inline guint
ht_symmetry_count_turns (HtTopology topology)
{
  return topology == HT_TOPOLOGY_SQUARE ? 4 : 6;
}

static inline guint
ht_symmetry_count_images (HtSymmetry self)
{
  return self.turns * (self.mirror == HT_MIRROR_NONE ? 1 : 2);
}

/* The middle of @cell. */
HtPoint ht_symmetry_locate (const HtGrid *grid, guint cell);

/* Stores @point and its other turns in order, then those of its mirror image, and returns how many
 * that is. Some may be the same. */
guint ht_symmetry_map_point (HtSymmetry self,
                             HtTopology topology,
                             HtPoint point,
                             HtPoint images[HT_MAX_IMAGES]);

/* The same for a cell, but leaves out what falls on no cell. */
guint
ht_symmetry_map_cell (HtSymmetry self, const HtGrid *grid, guint cell, guint images[HT_MAX_IMAGES]);

/* Whether that leaves out none. */
gboolean ht_symmetry_repeats (HtSymmetry self, const HtGrid *grid, guint cell);

/* Whether it takes the cells of a grid of this size and kind to cells, and not in between. */
gboolean ht_symmetry_suits (HtSymmetry self, const HtGrid *grid);

/* The one with the most images that leaves @board as it is, with its holes. */
HtSymmetry ht_symmetry_find (const HtBoard *board);
