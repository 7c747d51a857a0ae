/* Flood-It's boards in words. The caller owns each string that is not const. */

#pragma once

#include "view/par/ht-par-text.h"

const char *ht_flood_text_start (HtStart start);
const char *ht_flood_text_outline (HtOutline outline);

char *ht_flood_text_board (guint width, guint height, guint n_colors, const char *last);
char *ht_flood_text_subtitle (const HtBoard *puzzle, const HtParSource *source, gboolean brief);
