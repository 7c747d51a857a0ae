/* The words that the flooding games share. The caller owns each string that is not const. */

#pragma once

#include "rules/colors/ht-flood.h"
#include "rules/colors/ht-level.h"

const char *ht_words_topology (HtTopology topology);

/* @limit may be HT_NO_LIMIT. */
char *ht_words_moves (guint played, guint limit);

/* Says "Par" only of a proven minimum. */
char *ht_words_par (guint par, gboolean proven);

char *ht_words_flooded (guint moves);

/* For screen readers: what a move did. */
char *ht_words_gain (const HtFill *fill);

char *ht_words_regions (guint n_regions);
