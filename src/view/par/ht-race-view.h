/* The player's route and a friend's, played side by side. It shows while its review has a race. */

#pragma once

#include <adwaita.h>

#include "model/par/ht-par-review.h"
#include "view/board/ht-zoom-controller.h"

#define HT_TYPE_RACE_VIEW (ht_race_view_get_type ())
G_DECLARE_FINAL_TYPE (HtRaceView, ht_race_view, HT, RACE_VIEW, AdwBin)

GtkWidget *ht_race_view_new (HtParReview *review, HtZoomController *zoom_controller);

/* Tells the player at @screen that looking is help. Going on activates "screen.compare-anyway". */
void ht_race_view_warn (GtkWidget *screen);
