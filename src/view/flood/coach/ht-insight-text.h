/* An insight in words, which never claim more than the solver has proven. The caller owns each
 * string. */

#pragma once

#include "model/flood/coach/ht-move-insight.h"

/* Of a move that is proven to have cost: what was wrong, in a few words that name no other color.
 */
char *ht_insight_text_fault (const HtMoveInsight *insight);

/* Of a move that cost, or may have: the figures. If @discreet, they do not name the better color.
 */
char *ht_insight_text_facts (const HtMoveInsight *insight, gboolean discreet);

/* Of a move that cost nothing: why it is good, and which others are. It may be empty. */
char *ht_insight_text_merits (const HtMoveInsight *insight);

/* What the dots stand for in its pictures, or NULL if they have none. This string is static. */
const char *ht_insight_text_dots (const HtMoveInsight *insight);
