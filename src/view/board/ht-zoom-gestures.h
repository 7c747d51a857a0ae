/* What the wheel, a touchpad and fingers do to the zoom: Ctrl+scroll and a pinch zoom, and
 * scrolling and a drag pan. A drag or a pinch is never a click as well. */

#pragma once

#include "view/board/ht-zoom-controller.h"

/* @zoom_controller must last as long as @view. A drag with @button pans; with 0, any does. */
void ht_zoom_gestures_add (GtkWidget *view, HtZoomController *zoom_controller, guint button);
