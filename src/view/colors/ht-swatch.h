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

  /* These cannot be chosen, and have only a band of their color. */
  HT_SWATCH_DROP, /* the flood with this emblem has it */
  HT_SWATCH_STAR,
  HT_SWATCH_USELESS, /* it would gain nothing */
} HtSwatchMark;

GtkWidget *ht_swatch_new (guint color);

/* A band has its @caption below it, where that fits. It is a static string, or NULL. */
void ht_swatch_set_mark (HtSwatch *self, HtSwatchMark mark, const char *caption);

/* In place of the color's own digit. */
void ht_swatch_set_key (HtSwatch *self, char key);
