/* The move that was played beside a better one, with the cells that the insight speaks of marked.
 *
 * Property "narrow" shows one at a time, under tabs. So does "beside", which is the frame's. */

#pragma once

#include "model/flood/coach/ht-highlights.h"
#include "view/colors/ht-flood-view.h"

#define HT_TYPE_COMPARISON (ht_comparison_get_type ())
G_DECLARE_FINAL_TYPE (HtComparison, ht_comparison, HT, COMPARISON, GtkBox)

/* Has both pictures zoom together, and pan to the cells of each insight. At most once. */
void ht_comparison_set_zoom_controller (HtComparison *self, HtZoomController *zoom_controller);

/* A move that cost nothing has only one picture. */
void ht_comparison_show_insight (HtComparison *self,
                                 const HtBoard *puzzle,
                                 const HtMoveInsight *insight);

/* The tab to show, where there are tabs. */
void ht_comparison_choose (HtComparison *self, HtSide side);

/* One picture, with @spots or NULL. */
void ht_comparison_show_position (HtComparison *self,
                                  const HtBoard *puzzle,
                                  const HtBoard *position,
                                  GByteArray *spots,
                                  const char *caption);

/* The view of that one picture. */
HtFloodView *ht_comparison_get_view (HtComparison *self);
