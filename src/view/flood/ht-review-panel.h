/* The controls of a review: its moves, what the selected one did, and the ways on from there.
 * Grabbing the focus gives it to the moves. Property: "model", the review. */

#pragma once

#include <gtk/gtk.h>

#include "model/flood/ht-flood-review.h"

#define HT_TYPE_REVIEW_PANEL (ht_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (HtReviewPanel, ht_review_panel, HT, REVIEW_PANEL, GtkBox)
