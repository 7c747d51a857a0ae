/* The screen on which a lesson is played. It activates "screen.play", "screen.select-move" and
 * "screen.go-on".
 */

#pragma once

#include "model/flood/learn/ht-lesson.h"
#include "view/core/ht-screen.h"

#define HT_TYPE_LESSON_SCREEN (ht_lesson_screen_get_type ())
G_DECLARE_FINAL_TYPE (HtLessonScreen, ht_lesson_screen, HT, LESSON_SCREEN, HtScreen)

HtScreen *ht_lesson_screen_new (HtLesson *lesson);
