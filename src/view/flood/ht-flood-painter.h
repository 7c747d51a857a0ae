/* Paints a Flood-It position. The same scene always gives the same picture. */

#pragma once

#include "rules/ht-flood.h"
#include "view/ht-geometry.h"
#include "view/ht-theme.h"

/* Only the position is required. */
typedef struct
{
  const HtBoard *position;
  const HtBoard *puzzle; /* the first position, whose shapes show faintly once all is flooded */

  const HtFill *wave; /* the move that led to the position, spreading */
  double wave_progress;
  double flourish_progress; /* a ripple of the puzzle's colors, between 0 and 1 */

  const HtFill *preview; /* a move whose gains get rings */
  const GByteArray
      *plan;             /* moves from the position; the gains of the first few get their numbers */
  const GArray *markers; /* of HtMarker */
} HtFloodScene;

void ht_flood_paint (cairo_t *cr,
                     const HtGeometry *geometry,
                     const HtLook *look,
                     const HtFloodScene *scene);

/* The position as a PNG file, in the light style. The caller owns the result. */
GBytes *ht_flood_paint_png (const HtBoard *position, HtSymbols symbols);
