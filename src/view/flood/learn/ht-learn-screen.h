/* The way from Home to a lesson: a card, and a hall. Both show the key "lessons-done" of @settings.
 */

#pragma once

#include "model/flood/learn/ht-lesson.h"
#include "view/core/ht-screen.h"

GtkWidget *ht_learn_card_new (GSettings *settings);

/* @covers has a lesson for each topic, which has not begun and is only pictured. */
HtScreen *ht_learn_hall_new (GSettings *settings, const GPtrArray *covers);
