/* The picture of an ending, as large as its room allows: the rating, a cup for a win that has
 * none, or a ring that shows how near a loss was. The higher the rating, the more there is to it,
 * also when nothing moves. */

#pragma once

#include <adwaita.h>

#include "rules/ht-rating.h"

/* Its width, in heights. */
#define HT_MEDAL_ASPECT 1.9

#define HT_TYPE_MEDAL (ht_medal_get_type ())
G_DECLARE_FINAL_TYPE (HtMedal, ht_medal, HT, MEDAL, GtkWidget)

/* @nearness is from 0 to 1, and counts without a rating. All the way gives the cup. With neither,
 * the medal is hidden. */
void ht_medal_show (HtMedal *self, HtRating rating, gboolean helped, double nearness);

/* Has it come in, piece by piece. */
void ht_medal_award (HtMedal *self);
