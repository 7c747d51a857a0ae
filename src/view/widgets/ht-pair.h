#pragma once

#include <gtk/gtk.h>

/* Has two widgets side by side, or one above the other where they would not fit. */
GtkWidget *ht_pair_new (GtkWidget *first, GtkWidget *second);
