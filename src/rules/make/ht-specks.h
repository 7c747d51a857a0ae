/* Cleans away the regions of a traced board that add least to the picture. */

#pragma once

#include "rules/make/ht-inks.h"

/* A region takes the ink of a neighbor if the contrast that this loses, summed over its cells, is
 * below @limit. So a dark eye stays where a larger blotch goes. Two regions are always left. */
void ht_specks_clean (HtBoard *board, const HtCellSample *samples, const HtInks *inks, float limit);
