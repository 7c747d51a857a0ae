/* Shows any position of a duel, as two floods of Flood-It. It knows no model.
 *
 * Properties: "position"; and "preview", a color whose gains for the side to move get rings, or
 * HT_NO_COLOR. */

#pragma once

#include "model/duel/ht-duel-model.h"
#include "view/colors/ht-flood-view.h"

#define HT_TYPE_DUEL_VIEW (ht_duel_view_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelView, ht_duel_view, HT, DUEL_VIEW, HtGridView)

/* Animates the move of @side that led to the position on show. */
void ht_duel_view_spread (HtDuelView *self, guint side, const HtFill *fill);

/* Marks with a plus each cell that has a side in @awards, until the position changes. */
void ht_duel_view_mark_awards (HtDuelView *self, GByteArray *awards);
