/* The header bar's buttons for the zoom, which show while the board's cells are small. Where there
 * is no room for two, or with the property "narrow", one goes between the whole board and a close
 * view. */

#pragma once

#include "view/board/ht-zoom-controller.h"

#define HT_TYPE_ZOOM_BUTTONS (ht_zoom_buttons_get_type ())
G_DECLARE_FINAL_TYPE (HtZoomButtons, ht_zoom_buttons, HT, ZOOM_BUTTONS, GtkWidget)

GtkWidget *ht_zoom_buttons_new (HtZoomController *zoom_controller);
