/* How to play Snake. */

#pragma once

#include "view/widgets/ht-dialog.h"

#define HT_TYPE_SNAKE_HOW_TO_PLAY (ht_snake_how_to_play_get_type ())
G_DECLARE_FINAL_TYPE (HtSnakeHowToPlay, ht_snake_how_to_play, HT, SNAKE_HOW_TO_PLAY, HtDialog)

HtDialog *ht_snake_how_to_play_new (void);
