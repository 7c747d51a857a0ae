/* What a game for par sounds like. */

#pragma once

#include "model/par/ht-par-model.h"

/* @signals are those of an HtParModel. */
void ht_par_sounds_connect (GSignalGroup *signals);

/* The same for as long as @model lives. */
void ht_par_sounds_follow (HtParModel *model);
