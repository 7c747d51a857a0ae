/* The way from Home to a lesson: a card, which follows the @progress, and a screen of lessons. */

#pragma once

#include "model/flood/learn/ht-lesson-progress.h"
#include "model/flood/learn/ht-lesson.h"
#include "view/core/ht-screen.h"

GtkWidget *ht_learn_card_new (HtLessonProgress *progress);

/* @covers has a lesson for each topic, which has not begun and is only pictured. */
HtScreen *ht_learn_screen_new (HtLessonProgress *progress, const GPtrArray *covers);

/* Pictures for cards: the first board of a lesson, and a move as the coach shows it. */
GtkWidget *ht_lesson_picture_new (HtLesson *cover);
GtkWidget *ht_learn_emblem_new (void);
