/* Paths for tiles, and for the marks on cells. Each function adds to the current path. */

#pragma once

#include <cairo.h>
#include <glib.h>

/* The share of a cell's size that its corners are rounded by. */
#define HT_CORNER_SHARE 0.22

void ht_shape_rounded (cairo_t *cr, double x, double y, double width, double height, double radius);

/* These are centered on @x, @y. */
void ht_shape_tile (cairo_t *cr, double x, double y, double size);
void ht_shape_circle (cairo_t *cr, double x, double y, double radius);
void ht_shape_drop (cairo_t *cr, double x, double y, double radius);
void ht_shape_star (cairo_t *cr, double x, double y, double radius);
void ht_shape_crown (cairo_t *cr, double x, double y, double radius);
void ht_shape_bulb (cairo_t *cr, double x, double y, double radius);

/* The shape that stands for @color. */
void ht_shape_symbol (cairo_t *cr, guint color, double x, double y, double radius);
