/* The board of Color Drop. It outlines the group that is pointed at, and lets the blocks fall. */

#pragma once

#include "model/drop/ht-drop-model.h"
#include "view/board/ht-grid-view.h"

#define HT_TYPE_DROP_VIEW (ht_drop_view_get_type ())
G_DECLARE_FINAL_TYPE (HtDropView, ht_drop_view, HT, DROP_VIEW, HtGridView)

void ht_drop_view_set_model (HtDropView *self, HtDropModel *model);

/* Returns FALSE if no group that could be played is pointed at. */
gboolean ht_drop_view_get_group (HtDropView *self, HtDropGroup *group);
