/* Shows any position of a duel, as two floods of Flood-It. It knows no model.
 *
 * Property: "preview", a color whose gains for the side to move get rings, or
 * HT_NO_COLOR. */

#pragma once

#include "model/duel/ht-duel-model.h"
#include "view/colors/ht-flood-view.h"

#define HT_TYPE_DUEL_VIEW (ht_duel_view_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelView, ht_duel_view, HT, DUEL_VIEW, HtGridView)

/* Shows a copy of @position, as the player of @match sees it. */
void ht_duel_view_show (HtDuelView *self, const HtDuel *position, HtMatch match);

/* That copy, whose cells are those of the view. It lasts until the next. */
const HtDuel *ht_duel_view_get_position (HtDuelView *self);

/* Animates the move that led from the last position to the one on show. A player who has just come
 * needs a @pause before it. */
void ht_duel_view_spread (HtDuelView *self, gboolean pause);

/* Marks with a plus each cell that has a side in @awards, until the position changes. */
void ht_duel_view_mark_awards (HtDuelView *self, const GByteArray *awards);
