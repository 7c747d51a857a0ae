/* Makes one piece of a traced board. */

#pragma once

#include "rules/make/ht-sampling.h"

/* Joins the parts by the shortest bridges, which take the color and the tint of their ends. A part
 * of fewer than @crumb cells is dropped instead, unless it all but touches another. */
void ht_joining_connect (HtBoard *board, HtCellSample *samples, guint crumb);

/* A copy without the rows and columns at the edges that have only holes. */
HtBoard *ht_joining_crop (const HtBoard *board);
