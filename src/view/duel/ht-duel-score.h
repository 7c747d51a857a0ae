/* The count of a duel: each player with their emblem and their cells, over a bar that the floods
 * fill from its ends. */

#pragma once

#include <gtk/gtk.h>

#include "model/duel/ht-duel-model.h"

#define HT_TYPE_DUEL_SCORE (ht_duel_score_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelScore, ht_duel_score, HT, DUEL_SCORE, GtkBox)

void ht_duel_score_show (HtDuelScore *self, const HtDuel *position, HtMatch match);

/* For a duel by link, whose friend is on the right: makes that name a button. */
void ht_duel_score_offer_rename (HtDuelScore *self);
