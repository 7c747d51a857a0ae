/* Mark Glickman's rating system Glicko-2. */

#pragma once

#include <glib.h>

typedef struct
{
  double rating;
  double deviation; /* how far off the rating may be */
  double volatility;
} HtGlicko;

typedef struct
{
  double rating; /* of the opponent */
  double deviation;
  double score; /* 1 for a win, and 0 for a loss */
} HtGlickoGame;

/* After one rating period with these @games, of which there is at least one. @tau limits how fast
 * the volatility changes. */
HtGlicko ht_glicko_update (HtGlicko player, const HtGlickoGame *games, guint n_games, double tau);
