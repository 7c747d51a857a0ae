/* Looks through the finished games of Flood-It in the background, the latest first, and gives their
 * costly moves to the training. That is no help, as the player sees nothing of it.
 *
 * Games of more than a day ago, such as those of an import, wait while many mistakes are open. */

#pragma once

#include "model/flood/train/ht-training.h"

#define HT_MANY_MISTAKES 20

#define HT_TYPE_MISTAKE_FINDER (ht_mistake_finder_get_type ())
G_DECLARE_FINAL_TYPE (HtMistakeFinder, ht_mistake_finder, HT, MISTAKE_FINDER, GObject)

HtMistakeFinder *ht_mistake_finder_new (HtTraining *training);

gboolean ht_mistake_finder_is_busy (HtMistakeFinder *self);
