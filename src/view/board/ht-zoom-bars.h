/* The scroll bars of a zoomed board. They are children of its view, but lie in the margin around
 * that, so that they cover no cell. */

#pragma once

#include "view/board/ht-zoom-controller.h"

typedef struct _HtZoomBars HtZoomBars;

/* @view has to snapshot its children, and to free the bars when it is disposed. */
HtZoomBars *ht_zoom_bars_new (GtkWidget *view, HtZoomController *zoom_controller);
void ht_zoom_bars_free (HtZoomBars *self);

/* Whenever the view has been allocated, or has another @geometry. */
void ht_zoom_bars_place (HtZoomBars *self, const HtGeometry *geometry);
