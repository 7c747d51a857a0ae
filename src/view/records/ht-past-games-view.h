/* One game's finished attempts, the latest first, and more of them as the list is scrolled. */

#pragma once

#include <adwaita.h>

#include "view/records/ht-score-text.h"

#define HT_TYPE_PAST_GAMES_VIEW (ht_past_games_view_get_type ())
G_DECLARE_FINAL_TYPE (HtPastGamesView, ht_past_games_view, HT, PAST_GAMES_VIEW, AdwBin)

GtkWidget *ht_past_games_view_new (HtRecords *records, const HtScoreWording *wording);
