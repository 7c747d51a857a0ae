/* What Snake sounds like. */

#pragma once

#include <glib-object.h>

/* @signals are those of an HtSnakeModel. */
void ht_snake_sounds_connect (GSignalGroup *signals);
