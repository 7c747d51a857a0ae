/* The zoom of one screen, which all of its boards share: so the two pictures of a review move
 * together. It goes by the board that is on screen, and does nothing without one.
 *
 * Properties: "zoomed"; and "wanted", if it is zoomed or the cells are small enough to offer that.
 *
 * Signal "changed": the boards have another geometry. */

#pragma once

#include "view/board/ht-zoom.h"

#define HT_TYPE_ZOOM_CONTROLLER (ht_zoom_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtZoomController, ht_zoom_controller, HT, ZOOM_CONTROLLER, GObject)

HtZoomController *ht_zoom_controller_new (void);

/* "zoom-in", "zoom-out", "zoom-reset"; "zoom-toggle", which goes between the whole board and cells
 * that are fit to play on; and "pan-left", "pan-right", "pan-up", "pan-down". The zoom controller
 * owns them.
 */
GSimpleActionGroup *ht_zoom_controller_get_actions (HtZoomController *self);

/* Returns FALSE if that action is disabled. */
gboolean ht_zoom_controller_activate (HtZoomController *self, const char *action);

HtZoom ht_zoom_controller_get_zoom (HtZoomController *self);
gboolean ht_zoom_controller_is_possible (HtZoomController *self);
gboolean ht_zoom_controller_is_zoomed (HtZoomController *self);
gboolean ht_zoom_controller_is_wanted (HtZoomController *self);

/* For the board on screen, also in the middle of a layout. The actions zoom in on its @home cell
 * until they are aimed at another. */
void ht_zoom_controller_fit (HtZoomController *self, const HtGeometry *whole, guint home);

/* Shows the whole board, and aims at its home again. */
void ht_zoom_controller_reset (HtZoomController *self);

/* As their namesakes of HtZoom. After these the actions zoom about the middle of the view. */
void ht_zoom_controller_scale (HtZoomController *self, double factor, double x, double y);
void ht_zoom_controller_pan (HtZoomController *self, double dx, double dy);

/* Brings @cells into view, and aims the actions at one of them. */
void ht_zoom_controller_reveal (HtZoomController *self, const guint *cells, guint n_cells);
