/* Two widgets side by side, or one above the other where they would not fit.
 *
 * A GtkFlowBox would do that too, but in GTK 4.8 it loops for ever on an arrow key that comes
 * before its first layout. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_PAIR (ht_pair_get_type ())
G_DECLARE_FINAL_TYPE (HtPair, ht_pair, HT, PAIR, GtkWidget)

/* If they are @equal they have the same width. Otherwise @first gets what is left over. */
GtkWidget *ht_pair_new (GtkWidget *first, GtkWidget *second, gboolean equal);
