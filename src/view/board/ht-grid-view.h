/* The drawing area of a board: its geometry, the pointer, and a cursor for the keyboard.
 *
 * Signals:
 *   "cell-activated" (guint cell)  a click, Enter or Space
 *   "cell-held" (guint cell)       a right click or a long press
 *   "pointed"                      the cell under the pointer or the cursor is another one */

#pragma once

#include "view/board/ht-theme.h"
#include "view/board/ht-zoom-controller.h"

#define HT_TYPE_GRID_VIEW (ht_grid_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (HtGridView, ht_grid_view, HT, GRID_VIEW, GtkDrawingArea)

struct _HtGridViewClass
{
  GtkDrawingAreaClass parent_class;

  void (*draw) (HtGridView *self, cairo_t *cr, const HtGeometry *geometry, const HtLook *look);

  /* What a screen reader says of a cell; the caller owns it. A view without this has no cursor. */
  char *(*describe_cell) (HtGridView *self, guint cell);

  /* Where the keys take the cursor. The default is ht_grid_walk(). */
  guint (*walk) (HtGridView *self, guint cell, int across, int down);

  /* The cell that an excerpt is about. Without this, it is the cursor's home. */
  guint (*find_subject) (HtGridView *self);

  /* The button whose drag moves a zoomed board, or 0 for any. */
  guint pan_button;
};

/* Nothing is drawn before this is called. The cells of @grid must last until the next call.
 * A new size, or a hole under the cursor, puts that on @home. */
void ht_grid_view_set_grid (HtGridView *self, const HtGrid *grid, guint home);

/* Lets the player zoom, through @zoom_controller. At most once for a view, which then needs 10
 * pixels of room to its right and below for scroll bars. */
void ht_grid_view_set_zoom_controller (HtGridView *self, HtZoomController *zoom_controller);

/* Fills the view with a part of the board, where the whole would be small. */
void ht_grid_view_show_excerpt (HtGridView *self);

/* With the zoom. */
HtGeometry ht_grid_view_get_geometry (HtGridView *self);

/* The size that the view would fill exactly, at most @width by @height. A thin board that can
 * be zoomed asks for more. */
void ht_grid_view_fit (HtGridView *self, int *width, int *height);

/* Returns FALSE if neither the pointer nor a visible cursor is on a cell. */
gboolean ht_grid_view_get_pointed (HtGridView *self, guint *cell);

/* Shows the cursor on @cell, and has a screen reader say what is there. */
void ht_grid_view_move_cursor (HtGridView *self, guint cell);

/* Until the next key that moves it. */
void ht_grid_view_hide_cursor (HtGridView *self);

/* The same, and it is then on @cell. */
void ht_grid_view_park_cursor (HtGridView *self, guint cell);

/* The cell that a key should act on. If nothing is pointed at, this shows the cursor. */
guint ht_grid_view_aim (HtGridView *self);
