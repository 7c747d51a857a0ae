/* The frame of all that explains a move: a picture, two lines of words, and controls. Those are
 * below the picture, or in a column beside it if that leaves its board more room. It scrolls in a
 * low window.
 *
 * Properties, for a template: "picture", which is a board or has one under a caption; "controls";
 * "buttons", next to the words; and while those are below, the largest "width" of all, and their
 * own "words-width". "stacked" keeps them below. "beside" says where they are. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_REVIEW_FRAME (ht_review_frame_get_type ())
G_DECLARE_FINAL_TYPE (HtReviewFrame, ht_review_frame, HT, REVIEW_FRAME, GtkWidget)

void ht_review_frame_set_words (HtReviewFrame *self, const char *title, const char *detail);
const char *ht_review_frame_get_title (HtReviewFrame *self);
gboolean ht_review_frame_is_beside (HtReviewFrame *self);

/* A sentence that comes before all else, or NULL. It is said whenever it is new on the screen. */
void ht_review_frame_set_overview (HtReviewFrame *self, const char *overview);

/* Has a screen reader say the words. */
void ht_review_frame_say (HtReviewFrame *self);
