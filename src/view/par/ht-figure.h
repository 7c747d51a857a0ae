/* A board as large as fits, under a caption as wide as the board, and over its key. */

#pragma once

#include "view/par/ht-key.h"

#define HT_TYPE_FIGURE (ht_figure_get_type ())
G_DECLARE_FINAL_TYPE (HtFigure, ht_figure, HT, FIGURE, GtkWidget)

/* The figure owns these. */
HtFloodView *ht_figure_get_view (HtFigure *self);
HtKey *ht_figure_get_key (HtFigure *self);
GtkWidget *ht_figure_get_caption (HtFigure *self);

/* @name also names the board for screen readers. */
void ht_figure_set_caption (HtFigure *self, const char *name, const char *aside);
void ht_figure_show_caption (HtFigure *self, gboolean shown);

/* Lets two fit side by side in the narrowest window. */
void ht_figure_halve (HtFigure *self);
