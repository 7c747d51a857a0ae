/* The outlines that a random board can be cut to. They are part of the product, since the name of a
 * table of high scores follows from them. */

#pragma once

#include "rules/ht-topology.h"

/* The values are stored in the settings. */
typedef enum
{
  HT_OUTLINE_RECTANGLE,
  HT_OUTLINE_CIRCLE,
  HT_OUTLINE_RING,
  HT_OUTLINE_DIAMOND,
  HT_OUTLINE_CROSS,
} HtOutline;

#define HT_N_OUTLINES (HT_OUTLINE_CROSS + 1)

/* "rectangle" and so on, as in the settings. The string is static. */
const char *ht_outline_get_nick (HtOutline outline);

/* Sets each of the @cells of @grid to 0 or to HT_HOLE. A grid that is too small to keep the outline
 * in one piece stays whole. */
void ht_outline_cut (HtOutline outline, const HtGrid *grid, guint8 *cells);
