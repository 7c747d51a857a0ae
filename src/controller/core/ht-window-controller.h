/* Owns the window and the navigator, and shows in the one where the other is. Offers the actions
 * that belong to no screen, under "win.". */

#pragma once

#include "controller/core/ht-navigator.h"

#define HT_TYPE_WINDOW_CONTROLLER (ht_window_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtWindowController, ht_window_controller, HT, WINDOW_CONTROLLER, GObject)

/* Opens where it was left. The caller owns the result, and drops it when the window closes.
 */
HtWindowController *ht_window_controller_new (GtkApplication *application,
                                              const HtScreenKind *const *kinds,
                                              HtStore *store,
                                              GSettings *settings);

/* Saves the games and the window's size. Call it as the window goes, by whatever way. */
void ht_window_controller_close (HtWindowController *self);

/* The window controller owns what these return. */
HtWindow *ht_window_controller_get_window (HtWindowController *self);
HtNavigator *ht_window_controller_get_navigator (HtWindowController *self);
