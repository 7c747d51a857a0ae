/* The zoom of one page, which all of its boards share: so the two pictures of a review move
 * together. It goes by the board that is on screen, and does nothing without one.
 *
 * Properties: "zoomed"; and "wanted", if it is zoomed or the cells are small enough to offer that.
 *
 * Signal "changed": the boards have another geometry. */

#pragma once

#include "view/board/ht-zoom.h"

#define HT_TYPE_LENS (ht_lens_get_type ())
G_DECLARE_FINAL_TYPE (HtLens, ht_lens, HT, LENS, GObject)

HtLens *ht_lens_new (void);

/* "zoom-in", "zoom-out", "zoom-reset"; "zoom-toggle", which goes between the whole board and cells
 * that are fit to play on; and "pan-left", "pan-right", "pan-up", "pan-down". The lens owns them.
 */
GSimpleActionGroup *ht_lens_get_actions (HtLens *self);

/* Returns FALSE if that action is disabled. */
gboolean ht_lens_activate (HtLens *self, const char *action);

HtZoom ht_lens_get_zoom (HtLens *self);
gboolean ht_lens_is_possible (HtLens *self);
gboolean ht_lens_is_zoomed (HtLens *self);
gboolean ht_lens_is_wanted (HtLens *self);

/* For the board on screen, also in the middle of a layout. The actions zoom in on its @home cell
 * until they are aimed at another. */
void ht_lens_fit (HtLens *self, const HtGeometry *whole, guint home);

/* Shows the whole board, and aims at its home again. */
void ht_lens_reset (HtLens *self);

/* As their namesakes of HtZoom. After these the actions zoom about the middle of the view. */
void ht_lens_scale (HtLens *self, double factor, double x, double y);
void ht_lens_pan (HtLens *self, double dx, double dy);

/* Brings @cells into view, and aims the actions at one of them. */
void ht_lens_reveal (HtLens *self, const guint *cells, guint n_cells);
