/* The result of a game, and the next steps.
 *
 * Properties: "title", "detail" and "rating"; "note", a last line, and "milestone", a bold one;
 * "standing", which is set once, and gives the playing time, the help and the place among the high
 * scores; and "ranked", without which no place shows. */

#pragma once

#include "view/widgets/ht-offers.h"

#define HT_TYPE_ENDING (ht_ending_get_type ())
G_DECLARE_FINAL_TYPE (HtEnding, ht_ending, HT, ENDING, GtkBox)

/* Has a screen reader say the result, if @page is on screen. */
void ht_ending_say (HtEnding *self, GtkWidget *page);

/* The ending owns them. */
HtOffers *ht_ending_get_offers (HtEnding *self);
