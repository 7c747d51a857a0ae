/* What Flood-It's practice, lessons and drills sound like. */

#pragma once

#include "model/flood/coach/ht-flood-practice.h"
#include "model/flood/learn/ht-lesson.h"
#include "model/flood/train/ht-drill.h"

/* These change only at the player's hand, so they are heard for as long as they live. */
void ht_flood_sounds_follow_practice (HtFloodPractice *practice);
void ht_flood_sounds_follow_lesson (HtLesson *lesson);
void ht_flood_sounds_follow_drill (HtDrill *drill);
