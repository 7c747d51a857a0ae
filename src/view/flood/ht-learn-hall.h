/* The way from Home to a lesson: a card, and a hall. Both show the key "lessons-done" of @settings.
 * A cover is a tutorial that has not begun, and is only pictured. */

#pragma once

#include "model/flood/ht-tutorial.h"
#include "view/home/ht-room.h"

GtkWidget *ht_learn_card_new (GSettings *settings, HtTutorial *cover);

/* @covers has one for each topic. */
HtRoom *ht_learn_hall_new (GSettings *settings, const GPtrArray *covers);
