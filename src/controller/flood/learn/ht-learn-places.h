/* The list of lessons, each lesson, and their card on Home. */

#pragma once

#include "controller/core/ht-screen-controller.h"
#include "model/flood/learn/ht-lesson-progress.h"
#include "model/flood/learn/ht-lesson.h"

extern const HtScreenKind ht_learn_kind;

/* For the name under which version 0.2 kept a lesson that was opened from a review. */
extern const HtScreenKind ht_aside_kind;

/* @controller keeps it. */
HtLessonProgress *ht_learn_open_progress (HtScreenController *controller);

/* The caller owns it. */
HtLesson *ht_learn_load_lesson (HtTopic topic);
