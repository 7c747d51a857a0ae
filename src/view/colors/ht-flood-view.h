/* Shows any position of Flood-It or Mosaic: a game's, a review's, or a picture's. It knows no
 * model.
 *
 * Properties, of which only the first is needed: "position"; "puzzle", the first position; "spots",
 * an HtSpot for each cell; "markers"; "tide", which shades a flooded board; "picture", which
 * that becomes instead;
 * "bare", which leaves out the outline and the start; and "preview", a color whose gains get rings,
 * or HT_NO_COLOR. In a Mosaic that color is played on the cell "aim". */

#pragma once

#include "model/colors/ht-board-types.h"
#include "view/board/ht-color.h"
#include "view/board/ht-grid-view.h"

#define HT_TYPE_FLOOD_VIEW (ht_flood_view_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodView, ht_flood_view, HT, FLOOD_VIEW, HtGridView)

/* These animate the position that is on show, until it gets another. @fill is the move that led to
 * it. */
void ht_flood_view_spread (HtFloodView *self, const HtFill *fill);
void ht_flood_view_celebrate (HtFloodView *self);
