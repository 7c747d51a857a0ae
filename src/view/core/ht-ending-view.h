/* The result of a game, and the next steps.
 *
 * Properties: "title", "detail" and "rating"; "note", a last line, and "milestone", a bold one;
 * "standing", which is set once, and gives the playing time, the help and the place among the high
 * scores; and "ranked", without which no place shows. */

#pragma once

#include "view/widgets/ht-offers.h"

#define HT_TYPE_ENDING_VIEW (ht_ending_view_get_type ())
G_DECLARE_FINAL_TYPE (HtEndingView, ht_ending_view, HT, ENDING_VIEW, GtkBox)

/* Has a screen reader say the result, if @page is on screen. */
void ht_ending_view_say (HtEndingView *self, GtkWidget *page);

/* The ending owns them. */
HtOffers *ht_ending_view_get_offers (HtEndingView *self);
