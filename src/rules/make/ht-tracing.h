/* A board from a picture. */

#pragma once

#include "rules/ht-board.h"
#include "rules/make/ht-raster.h"

#define HT_TRACE_MIN_SIZE 4
#define HT_TRACE_MAX_SIZE 64

typedef struct
{
  HtTopology topology;
  guint size;     /* along the longer side, in squares; other cells are about as fine */
  guint n_colors; /* at most; from 2 to HT_PALETTE_SIZE */
  gboolean anywhere;
  guint32 palette[HT_PALETTE_SIZE]; /* the player's tones, as 0xRRGGBB */
} HtTracePlan;

/* Sets the size and the colors of @plan. Pixel art gets its own grid. */
void ht_trace_suggest (const HtRaster *raster, HtTracePlan *plan);

/* The board is in one piece, and a Mosaic has no more regions than the solver takes. It has the
 * colors of the palette that resemble the picture's, so some below its n_colors may be unused. A
 * picture without contrast gives one color, and one that is all transparent gives NULL. */
HtBoard *ht_trace (const HtRaster *raster, const HtTracePlan *plan);
