/* The cards of Progress that follow Train. */

#pragma once

#include "model/flood/train/ht-training.h"
#include "view/progress/ht-progress-card.h"

HtProgressCard *ht_rating_card_new (HtTraining *training);
HtProgressCard *ht_themes_card_new (HtTraining *training);
