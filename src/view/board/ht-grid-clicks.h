/* Turns clicks and long presses on a board into its signals "cell-activated" and "cell-held". */

#pragma once

#include "view/board/ht-grid-view.h"

void ht_grid_clicks_add (HtGridView *view);

/* The press that is under way will be neither. */
void ht_grid_clicks_cancel (HtGridView *view);
