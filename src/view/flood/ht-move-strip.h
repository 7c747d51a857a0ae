/* The moves of a review as rows of tiles, with the costly ones marked. A click or an arrow key
 * activates "win.review-step". */

#pragma once

#include <gtk/gtk.h>

#include "model/flood/ht-flood-review.h"

#define HT_TYPE_MOVE_STRIP (ht_move_strip_get_type ())
G_DECLARE_FINAL_TYPE (HtMoveStrip, ht_move_strip, HT, MOVE_STRIP, GtkDrawingArea)

/* Shows @review as it is now. It must be open. */
void ht_move_strip_update (HtMoveStrip *self, HtFloodReview *review);

/* Left, Right, Home and End select a move. */
gboolean ht_move_strip_handle_key (HtMoveStrip *self, guint keyval);
