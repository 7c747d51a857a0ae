/* The rules of Train. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_TRAIN_HOW_TO_PLAY (ht_train_how_to_play_get_type ())
G_DECLARE_FINAL_TYPE (HtTrainHowToPlay, ht_train_how_to_play, HT, TRAIN_HOW_TO_PLAY, HtDialog)

HtDialog *ht_train_how_to_play_new (void);
