/* What Color Drop sounds like. */

#pragma once

#include <glib-object.h>

/* @signals are those of an HtDropModel. */
void ht_drop_sounds_connect (GSignalGroup *signals);
