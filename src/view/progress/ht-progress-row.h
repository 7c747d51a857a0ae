/* A button on a card of Progress: a title with a figure, a bar, and a note. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_PROGRESS_ROW (ht_progress_row_get_type ())
G_DECLARE_FINAL_TYPE (HtProgressRow, ht_progress_row, HT, PROGRESS_ROW, GtkButton)

/* It activates @action with the string @target. If that goes to a place, it has an arrow or
 * a @picture. */
GtkWidget *
ht_progress_row_new (const char *title, GtkWidget *picture, const char *action, const char *target);

/* Either may be NULL. */
void ht_progress_row_show (HtProgressRow *self, const char *figure, const char *note);

/* A bar that is filled to @part of @whole, or none if @whole is 0. @style is a class, or NULL. */
void ht_progress_row_show_bar (HtProgressRow *self, guint part, guint whole, const char *style);
