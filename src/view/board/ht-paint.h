/* Painting with the palette: colors, and the symbols and text that go on top of them. */

#pragma once

#include "view/board/ht-theme.h"

void ht_paint_set_rgb (cairo_t *cr, guint32 rgb, double alpha);
void ht_paint_set_color (cairo_t *cr, const HtLook *look, guint color);

/* Black or white, whichever reads better on @color. */
void ht_paint_set_ink_on (cairo_t *cr, const HtLook *look, guint color, double alpha);

/* The color of outlines on the window's background, and its opposite. */
void ht_paint_set_ink (cairo_t *cr, const HtLook *look, double alpha);
void ht_paint_set_paper (cairo_t *cr, const HtLook *look, double alpha);

/* Ends the path, and edges it if a shape of @color would melt into the background. */
void ht_paint_edge (cairo_t *cr, const HtLook *look, guint color);

/* Fills the path with @color, and then does the above. */
void ht_paint_fill (cairo_t *cr, const HtLook *look, guint color);

/* Strokes the path light on dark, so that it shows on any color. */
void ht_paint_mark (cairo_t *cr, double width);

/* Bold, upright text of @size pixels, centered on @x, @y, in the current color. */
void ht_paint_text (cairo_t *cr, const char *text, double x, double y, double size);
double ht_paint_measure_text (const char *text, double size);

/* The symbol of @color, if the look has one, for a cell of @size centered on @x, @y. */
void
ht_paint_symbol (cairo_t *cr, const HtLook *look, guint color, double x, double y, double size);

/* @number on a disc that shows on any color. */
void ht_paint_badge (cairo_t *cr, const char *number, double x, double y, double radius);
