/* Shows any position of Color Drop, and outlines the group that is pointed at. It knows no model.
 *
 * Property "position" is an HtDrop. */

#pragma once

#include "model/drop/ht-drop-model.h"
#include "view/board/ht-grid-view.h"

#define HT_TYPE_DROP_VIEW (ht_drop_view_get_type ())
G_DECLARE_FINAL_TYPE (HtDropView, ht_drop_view, HT, DROP_VIEW, HtGridView)

/* Lets the blocks fall into the position that is on show, which @play led to. */
void ht_drop_view_fall (HtDropView *self, const HtDropPlay *play);

/* Marks the group at @cell until the position changes, and puts the cursor there. */
void ht_drop_view_show_hint (HtDropView *self, guint cell);
