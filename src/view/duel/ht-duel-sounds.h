/* What a duel sounds like. */

#pragma once

#include <glib-object.h>

/* @signals are those of an HtDuelModel. */
void ht_duel_sounds_connect (GSignalGroup *signals);
