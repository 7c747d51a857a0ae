/* The figures of a run: its time, the puzzles that are solved, and the mistakes that are left. */

#pragma once

#include <gtk/gtk.h>

#include "model/flood/rush/ht-rush-run.h"

#define HT_TYPE_RUSH_SCOREBOARD (ht_rush_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (HtRushScoreboard, ht_rush_scoreboard, HT, RUSH_SCOREBOARD, GtkBox)

/* @best stands in for the time of a run without a clock. */
void ht_rush_scoreboard_show (HtRushScoreboard *self, const HtRushRun *run, guint best);
