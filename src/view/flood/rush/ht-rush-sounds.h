/* What Rush sounds like. */

#pragma once

#include <glib-object.h>

/* @signals is for an HtRushModel. */
void ht_rush_sounds_connect (GSignalGroup *signals);
