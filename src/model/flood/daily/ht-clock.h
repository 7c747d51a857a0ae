/* The clock on the wall. */

#pragma once

#include <glib.h>

/* Today, where the player is. */
guint ht_day_today (void);

/* Until midnight by the clock's face, rounded up. */
guint ht_day_get_seconds_left (void);

/* Calls @function after @delay; or as soon as the main loop runs for any reason, if by then the
 * clock is past that time or has been set back. Returns the id of the source. An ordinary timeout
 * stands still while the computer sleeps, and polling would wake a window that is idle. */
guint ht_alarm_add (GTimeSpan delay, GSourceFunc function, gpointer data);
