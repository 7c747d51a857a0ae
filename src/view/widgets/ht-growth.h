/* In a large window the screens grow in steps: their text by the style sheet, and their layouts by
 * the same factor. */

#pragma once

#include <gtk/gtk.h>

/* Below this width a window is narrow, and saves what room it can. */
#define HT_NARROW_BELOW 500

typedef struct
{
  double factor;
  const char *style; /* the class that gives the text that factor, or NULL */
} HtGrowth;

/* That of the window of @widget. It is static. */
const HtGrowth *ht_growth_get (GtkWidget *widget);

/* @pixels, grown with the window of @widget. */
int ht_grow (GtkWidget *widget, int pixels);
