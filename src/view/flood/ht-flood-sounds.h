/* What Flood-It sounds like. */

#pragma once

#include "model/flood/coach/ht-flood-practice.h"
#include "model/flood/learn/ht-lesson.h"

/* @signals are those of an HtFloodModel. */
void ht_flood_sounds_connect (GSignalGroup *signals);

/* These change only at the player's hand, so they are heard for as long as they live. */
void ht_flood_sounds_follow_practice (HtFloodPractice *practice);
void ht_flood_sounds_follow_lesson (HtLesson *lesson);
