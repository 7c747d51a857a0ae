/* How to play Mosaic. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_MOSAIC_HOW_TO_PLAY (ht_mosaic_how_to_play_get_type ())
G_DECLARE_FINAL_TYPE (HtMosaicHowToPlay, ht_mosaic_how_to_play, HT, MOSAIC_HOW_TO_PLAY, HtDialog)

HtDialog *ht_mosaic_how_to_play_new (void);
