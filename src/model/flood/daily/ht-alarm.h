/* A timeout that goes by the clock on the wall. An ordinary one stands still while the computer
 * sleeps, and polling would wake a window that is idle. */

#pragma once

#include <glib.h>

/* Calls @function after @delay; or as soon as the main loop runs for any reason, if by then the
 * clock is past that time or has been set back. Returns the id of the source. */
guint ht_alarm_add (GTimeSpan delay, GSourceFunc function, gpointer data);
