/* Words for one cell of a board. */

#pragma once

#include "rules/ht-topology.h"

/* For screen readers: where @cell is, and then its @content. The caller owns it. */
char *ht_cell_text (const HtGrid *grid, guint cell, const char *content);
