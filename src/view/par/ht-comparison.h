/* The move that was played beside a better one. Each picture has a key to its marks.
 *
 * Property "narrow" shows one at a time, under tabs. So does "beside", which is the frame's. */

#pragma once

#include "view/colors/ht-flood-view.h"

#define HT_TYPE_COMPARISON (ht_comparison_get_type ())
G_DECLARE_FINAL_TYPE (HtComparison, ht_comparison, HT, COMPARISON, GtkBox)

/* Has both pictures zoom together. At most once. */
void ht_comparison_set_zoom_controller (HtComparison *self, HtZoomController *zoom_controller);

HtZoomController *ht_comparison_get_zoom_controller (HtComparison *self);

/* Gives one side its @name and the moves @to_go, and returns its view to be filled. Only a move
 * that cost any has the second. */
HtFloodView *ht_comparison_show_side (HtComparison *self,
                                      HtSide side,
                                      const char *name,
                                      guint to_go,
                                      gboolean certain);
void ht_comparison_set_has_better (HtComparison *self, gboolean has_better);

/* What the dots stand for in the keys, as a static string. It lasts until the next position. */
void ht_comparison_name_dots (HtComparison *self, const char *words);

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
