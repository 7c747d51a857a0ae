/* How good a win was. */

#pragma once

/* Up to three, the value is the number of stars. */
typedef enum
{
  HT_RATING_NONE,
  HT_RATING_ONE_STAR,
  HT_RATING_TWO_STARS,
  HT_RATING_THREE_STARS,
  HT_RATING_CROWN,
} HtRating;
