/* The canvas of an editor. Its holes are places too, for the pointer and for the cursor.
 *
 * Signals:
 *   "stroked" (guint cell)    a press, a drag or a key has come to that cell
 *   "lifted" (gboolean kept)  the stroke is over; it is not kept if it has turned into a pinch */

#pragma once

#include "model/make/ht-editor.h"
#include "view/board/ht-grid-view.h"

#define HT_TYPE_CANVAS_VIEW (ht_canvas_view_get_type ())
G_DECLARE_FINAL_TYPE (HtCanvasView, ht_canvas_view, HT, CANVAS_VIEW, HtGridView)

/* Once. */
void ht_canvas_view_follow (HtCanvasView *self, HtEditor *editor);
