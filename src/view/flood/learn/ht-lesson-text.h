/* The lessons under Learn, in words. The caller owns each string that is not const. */

#pragma once

#include "model/flood/learn/ht-lesson.h"

/* "Lesson 3 of 6". */
char *ht_topic_text_place (HtTopic topic);

/* The two lines below the board. */
char *ht_lesson_text_title (HtLesson *lesson);
char *ht_lesson_text_detail (HtLesson *lesson);
