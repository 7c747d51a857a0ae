/* The moves of a review as a row of tiles that slides, with the costly ones marked. A race has a
 * row for each route, and its mark between them. A click activates "screen.select-move". Property:
 * "model", the review. */

#pragma once

#include <gtk/gtk.h>

#include "model/par/ht-par-review.h"

#define HT_TYPE_MOVE_STRIP (ht_move_strip_get_type ())
G_DECLARE_FINAL_TYPE (HtMoveStrip, ht_move_strip, HT, MOVE_STRIP, GtkDrawingArea)

/* The index of the selected move. A playback may be before the first, or after the last. */
int ht_move_strip_get_selected (HtMoveStrip *self);

/* Asks for the move @offset tiles to the right of the selected one, or else the first or the last.
 */
void ht_move_strip_go (HtMoveStrip *self, int offset);

/* Asks for the next marked move, or with a negative @direction for the one before. */
void ht_move_strip_skip (HtMoveStrip *self, int direction);

/* Has the arrows, Home and End choose moves while the focus is anywhere in @ancestor. */
void ht_move_strip_take_keys (HtMoveStrip *self, GtkWidget *ancestor);
