/* Paints a Flood-It position. The same scene always gives the same picture. */

#pragma once

#include "rules/colors/ht-flood.h"
#include "view/colors/ht-flood-layers.h"
#include "view/colors/ht-flood-marks.h"

/* Only the position is required. */
typedef struct
{
  const HtBoard *position;
  const HtBoard *puzzle; /* the first position, whose shapes show faintly once all is flooded */
  HtFloodLayers *layers; /* kept between frames, for speed alone */

  gboolean bare;    /* only the regions, with no sign of the flood */
  gboolean overlay; /* only the flood, over regions that are there already */
  HtEmblem emblem;  /* on the start cell */

  const HtFill *wave; /* the move that led to the position, spreading; it needs the puzzle */
  double wave_progress;
  double flourish_progress; /* a ripple of the puzzle's colors, between 0 and 1 */
  GArray *tide;           /* a flooded or bare board gives way to its shades, behind that ripple */
  const HtBoard *picture; /* in place of those shades */

  const HtFill *preview;   /* a move whose gains get rings */
  const GByteArray *spots; /* of HtSpot */
  const GArray *markers;   /* of HtMarker */
  const guint *pointed;    /* the cell under the pointer or the cursor */
} HtFloodScene;

/* With a cropped geometry, all but an overlay must be the first thing on @cr. */
void ht_flood_paint (cairo_t *cr,
                     const HtGeometry *geometry,
                     const HtLook *look,
                     const HtFloodScene *scene);
