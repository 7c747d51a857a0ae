/* A rounded patch of one color, with its symbol: the face of a palette button. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_SWATCH (ht_swatch_get_type ())
G_DECLARE_FINAL_TYPE (HtSwatch, ht_swatch, HT, SWATCH, GtkDrawingArea)

typedef enum
{
  HT_SWATCH_PLAIN,   /* only the symbol, if symbols are on */
  HT_SWATCH_KEY,     /* the digit that plays it */
  HT_SWATCH_CURRENT, /* the drop that marks the flood */
  HT_SWATCH_TAKEN,   /* a drop of the color on gray: a flood has it, and it cannot be chosen */
  HT_SWATCH_USELESS, /* a dot of the color on gray: it would gain nothing */
} HtSwatchMark;

GtkWidget *ht_swatch_new (guint color);
void ht_swatch_set_mark (HtSwatch *self, HtSwatchMark mark);
