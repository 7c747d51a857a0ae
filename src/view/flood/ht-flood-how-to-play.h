/* How to play Flood-It. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_FLOOD_HOW_TO_PLAY (ht_flood_how_to_play_get_type ())
G_DECLARE_FINAL_TYPE (HtFloodHowToPlay, ht_flood_how_to_play, HT, FLOOD_HOW_TO_PLAY, HtDialog)

HtDialog *ht_flood_how_to_play_new (void);
