/* The rules of Duel. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_DUEL_HOW_TO_PLAY (ht_duel_how_to_play_get_type ())
G_DECLARE_FINAL_TYPE (HtDuelHowToPlay, ht_duel_how_to_play, HT, DUEL_HOW_TO_PLAY, HtDialog)

HtDialog *ht_duel_how_to_play_new (void);
