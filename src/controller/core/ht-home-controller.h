/* Shows Home, or one of the games' rooms behind it, and lends the window their actions meanwhile.
 */

#pragma once

#include "controller/core/ht-switcher.h"

#define HT_TYPE_HOME_CONTROLLER (ht_home_controller_get_type ())
G_DECLARE_FINAL_TYPE (HtHomeController, ht_home_controller, HT, HOME_CONTROLLER, GObject)

HtHomeController *ht_home_controller_new (HtSwitcher *switcher, HtWindow *window);

/* Shows the room of that @name, or Home if no game has one. */
void ht_home_controller_enter (HtHomeController *self, const char *name);

/* Does nothing unless it has entered. */
void ht_home_controller_leave (HtHomeController *self);
