/* The moves of a review as a row of tiles that slides, with the costly ones marked. A click
 * activates "screen.select-move". Property: "model", the review. */

#pragma once

#include <gtk/gtk.h>

#include "model/par/ht-par-review.h"

#define HT_TYPE_MOVE_STRIP (ht_move_strip_get_type ())
G_DECLARE_FINAL_TYPE (HtMoveStrip, ht_move_strip, HT, MOVE_STRIP, GtkDrawingArea)

/* Asks for the move @offset tiles to the right of the selected one, or else the first or the last.
 */
void ht_move_strip_go (HtMoveStrip *self, int offset);
