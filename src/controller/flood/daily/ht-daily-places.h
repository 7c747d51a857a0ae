/* The places of the daily puzzles, their banner on Home, and the reminder of today's. */

#pragma once

#include "controller/core/ht-screen-controller.h"
#include "model/flood/daily/ht-daily-log.h"

extern const HtScreenKind ht_daily_kind;

/* Gives @controller the action "calendar". Returns the log, which the controller keeps. */
HtDailyLog *ht_daily_places_add_calendar (HtScreenController *controller);
