/* How to play Color Drop. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_DROP_HOW_TO_PLAY (ht_drop_how_to_play_get_type ())
G_DECLARE_FINAL_TYPE (HtDropHowToPlay, ht_drop_how_to_play, HT, DROP_HOW_TO_PLAY, HtDialog)

HtDialog *ht_drop_how_to_play_new (void);
