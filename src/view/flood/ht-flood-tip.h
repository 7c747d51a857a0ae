/* The first-run tip: a bubble over the board, with a line to the start cell. It takes no input. */

#pragma once

#include "view/colors/ht-flood-view.h"

#define HT_TYPE_FLOOD_TIP (ht_flood_tip_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodTip, ht_flood_tip, HT, FLOOD_TIP, GtkWidget)

/* @self must cover @view exactly. */
void ht_flood_tip_point_at (HtFloodTip *self, HtGridView *view, guint cell);
