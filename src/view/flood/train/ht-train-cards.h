/* The cards of Train. Each follows the @training. */

#pragma once

#include "model/flood/learn/ht-lesson.h"
#include "model/flood/train/ht-training.h"
#include "view/core/ht-card.h"

/* For Home. */
GtkWidget *ht_train_card_new (HtTraining *training);

GtkWidget *ht_rated_card_new (HtTraining *training);
GtkWidget *ht_revisit_card_new (HtTraining *training);

/* For the theme of the lesson @cover. */
GtkWidget *ht_theme_card_new (HtTraining *training, HtLesson *cover);
