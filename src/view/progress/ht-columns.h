/* Widgets in rows of equal columns. Where those would be too narrow, there are half as many. Rows
 * with a child that expands share the height that is left over.
 *
 * A GtkGrid of wrapping labels asks for more width than it needs, and cannot choose its columns. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_COLUMNS (ht_columns_get_type ())
G_DECLARE_FINAL_TYPE (HtColumns, ht_columns, HT, COLUMNS, GtkWidget)

/* Up to @most columns, each with room for @n_chars, and @gap pixels apart. There is one at first.
 */
void ht_columns_set_shape (HtColumns *self, int most, int n_chars, int gap);

/* Keeps all of them within the width of @n_chars, in the middle. */
void ht_columns_set_limit (HtColumns *self, int n_chars);

void ht_columns_append (HtColumns *self, GtkWidget *child);
