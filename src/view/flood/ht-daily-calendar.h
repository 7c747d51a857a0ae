/* A month of daily puzzles with their results. Each day activates "win.daily-of" with its date. */

#pragma once

#include <gtk/gtk.h>

#define HT_TYPE_DAILY_CALENDAR (ht_daily_calendar_get_type ())
G_DECLARE_FINAL_TYPE (HtDailyCalendar, ht_daily_calendar, HT, DAILY_CALENDAR, GtkBox)

/* @history is an array of HtRecord. */
GtkWidget *ht_daily_calendar_new (const GPtrArray *history);
