/* The cards of Progress that follow Train. */

#pragma once

#include "model/flood/train/ht-training.h"
#include "view/progress/ht-progress-card.h"

/* The first takes the @chart, and lets it have the focus. */
HtProgressCard *ht_rating_card_new (HtTraining *training, GtkWidget *chart);
HtProgressCard *ht_themes_card_new (HtTraining *training);
