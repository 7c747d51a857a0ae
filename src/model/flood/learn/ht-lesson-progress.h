/* Which lessons have been taken.
 *
 * Property "done" has a flag for each topic, with its nick, so it can be bound to a setting. */

#pragma once

#include <glib-object.h>

#include "model/flood/coach/ht-topic.h"

#define HT_TYPE_LESSON_PROGRESS (ht_lesson_progress_get_type ())
G_DECLARE_FINAL_TYPE (HtLessonProgress, ht_lesson_progress, HT, LESSON_PROGRESS, GObject)

HtLessonProgress *ht_lesson_progress_new (void);

gboolean ht_lesson_progress_is_done (HtLessonProgress *self, HtTopic topic);
void ht_lesson_progress_finish (HtLessonProgress *self, HtTopic topic);

/* The first that is not done, or HT_N_TOPICS. */
HtTopic ht_lesson_progress_find_next (HtLessonProgress *self);
