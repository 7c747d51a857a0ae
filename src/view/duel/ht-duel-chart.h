/* The exact margin of a duel, as a bar for each move. A click or an arrow key activates
 * "screen.select-move". */

#pragma once

#include <gtk/gtk.h>

#include "model/duel/ht-duel-review.h"

#define HT_TYPE_DUEL_CHART (ht_duel_chart_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelChart, ht_duel_chart, HT, DUEL_CHART, GtkDrawingArea)

/* Call it once. */
void ht_duel_chart_follow (HtDuelChart *self, HtDuelReview *review);

/* Whose lead the review counts. */
void ht_duel_chart_set_side (HtDuelChart *self, guint side);
