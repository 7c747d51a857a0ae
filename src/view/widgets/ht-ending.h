/* The result of a game, and the next steps.
 *
 * Properties: "title", "detail", "rating", and "place" among the high scores, or 0. */

#pragma once

#include <gtk/gtk.h>

#include "view/widgets/ht-stars.h"

#define HT_TYPE_ENDING (ht_ending_get_type ())
G_DECLARE_FINAL_TYPE (HtEnding, ht_ending, HT, ENDING, GtkBox)

/* Adds a button, which shows only while its action is enabled. The first is the suggested one. The
 * ending owns the result. */
GtkButton *ht_ending_add_offer (HtEnding *self, const char *label, const char *action);

/* The ending owns these. */
const char *ht_ending_get_title (HtEnding *self);
const char *ht_ending_get_detail (HtEnding *self);
