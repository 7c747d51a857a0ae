/* A canvas is a board that is being drawn: it may have one color, be in pieces, or be empty. It has
 * all colors of the palette, and keeps a start even while moves begin anywhere.
 *
 * The caller owns the boards that these functions return. */

#pragma once

#include "rules/colors/ht-symmetry.h"

/* Why it cannot be played. */
typedef enum
{
  HT_FLAW_NONE,
  HT_FLAW_EMPTY,
  HT_FLAW_PIECES,
  HT_FLAW_ONE_COLOR,
  HT_FLAW_REGIONS, /* a Mosaic has too many */
} HtFlaw;

/* One color, on each place of @grid that has all its images under @symmetry. */
HtBoard *ht_canvas_new (const HtGrid *grid, HtSymmetry symmetry);
gboolean ht_canvas_is_blank (const HtBoard *self, HtSymmetry symmetry);

HtBoard *ht_canvas_new_from_board (const HtBoard *board);

/* The board to play, of a canvas without a flaw. */
HtBoard *ht_canvas_dup_board (const HtBoard *self);

/* With the holes, as they can be painted. */
static inline HtGrid
ht_canvas_get_places (const HtBoard *self)
{
  return (HtGrid){ self->width, self->height, self->topology };
}

/* These change @cell and its images, or their regions. @color may be HT_HOLE, and holes that touch
 * are a region. A hole stays if one of its images is off the grid. */
void ht_canvas_paint (HtBoard *self, HtSymmetry symmetry, guint cell, guint8 color);
void ht_canvas_fill (HtBoard *self, HtSymmetry symmetry, guint cell, guint8 color);

/* Moves a start that is on a hole to the nearest cell. */
void ht_canvas_settle_start (HtBoard *self);

/* @marks is NULL, or gets TRUE for each cell that is to blame. */
HtFlaw ht_canvas_find_flaw (const HtBoard *self, guint8 *marks);
