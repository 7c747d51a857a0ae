/* Drops the second click of a double click when the first has put something else under the pointer,
 * as the last move of a game does with the buttons of its ending. */

#pragma once

#include <gtk/gtk.h>

/* Guards the descendants of the widget that it is added to. */
GtkEventController *ht_click_guard_new (void);
