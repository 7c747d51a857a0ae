/* The Flood-It board. It repaints from the model, and turns each "filled" into a wave. */

#pragma once

#include "model/flood/ht-flood-review.h"
#include "view/board/ht-grid-view.h"

#define HT_NO_COLOR G_MAXUINT

#define HT_TYPE_FLOOD_VIEW (ht_flood_view_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodView, ht_flood_view, HT, FLOOD_VIEW, HtGridView)

void ht_flood_view_set_model (HtFloodView *self, HtFloodModel *model);

/* While @review is open, its position is shown instead of the model's. */
void ht_flood_view_set_review (HtFloodView *self, HtFloodReview *review);

/* Marks the cells that @color would gain; or none, for HT_NO_COLOR. */
void ht_flood_view_set_preview (HtFloodView *self, guint color);
