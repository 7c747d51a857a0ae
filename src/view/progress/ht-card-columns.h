/* Widgets in rows of equal columns. Where those would be too narrow, there are half as many. Rows
 * with a child that expands share the height that is left over.
 *
 * A GtkGrid of wrapping labels asks for more width than it needs, and cannot choose its columns. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_CARD_COLUMNS (ht_card_columns_get_type ())
G_DECLARE_FINAL_TYPE (HtCardColumns, ht_card_columns, HT, CARD_COLUMNS, GtkWidget)

/* Up to @most columns, each with room for @n_chars, and @gap pixels apart. There is one at first.
 */
void ht_card_columns_set_shape (HtCardColumns *self, int most, int n_chars, int gap);

/* Keeps all of them within the width of @n_chars, in the middle. */
void ht_card_columns_set_limit (HtCardColumns *self, int n_chars);

void ht_card_columns_append (HtCardColumns *self, GtkWidget *child);
