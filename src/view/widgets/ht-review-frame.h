/* The frame of all that explains a move: a picture, two lines of words, and controls below. It
 * scrolls in a low window.
 *
 * Properties, for a template: "picture" and "controls"; "buttons", beside the words; and the
 * largest "width" of all, and "words-width" of what is below the picture. */

#pragma once

#include <adwaita.h>

#define HT_TYPE_REVIEW_FRAME (ht_review_frame_get_type ())
G_DECLARE_FINAL_TYPE (HtReviewFrame, ht_review_frame, HT, REVIEW_FRAME, AdwBin)

void ht_review_frame_set_words (HtReviewFrame *self, const char *title, const char *detail);
const char *ht_review_frame_get_title (HtReviewFrame *self);

/* Has a screen reader say the words. */
void ht_review_frame_say (HtReviewFrame *self);
