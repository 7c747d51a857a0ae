/* Adds up the time during which it runs. */

#pragma once

#include <glib.h>

/* Microseconds, such as g_get_monotonic_time(). Tests pass one that they control. */
typedef gint64 (*HtClockFunc) (void);

typedef struct
{
  HtClockFunc clock;
  GTimeSpan banked;
  gint64 since;
  gboolean running;
} HtStopwatch;

/* Stops the watch at @elapsed. */
void ht_stopwatch_reset (HtStopwatch *self, GTimeSpan elapsed);
void ht_stopwatch_set_running (HtStopwatch *self, gboolean running);
GTimeSpan ht_stopwatch_read (const HtStopwatch *self);
