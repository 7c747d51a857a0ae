/* One game's finished attempts as a GListModel of HtResult, the latest first. It follows the
 * records, and reads only as far back as it is asked to. */

#pragma once

#include "model/records/ht-records.h"

#define HT_TYPE_PAST_GAMES (ht_past_games_get_type ())
G_DECLARE_FINAL_TYPE (HtPastGames, ht_past_games, HT, PAST_GAMES, GObject)

HtPastGames *ht_past_games_new (HtRecords *records);

/* Appends some older ones, if there are any. */
void ht_past_games_extend (HtPastGames *self);
