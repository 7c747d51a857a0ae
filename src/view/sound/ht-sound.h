/* The sounds that all games choose from. Each follows the one before it, however close the calls
 * are; when too many are waiting, notes are left out first. */

#pragma once

#include "model/core/ht-game-model.h"

typedef enum
{
  HT_CUE_RIGHT, /* an answer */
  HT_CUE_WRONG,
  HT_CUE_LEVEL,
  HT_CUE_WON,
  HT_CUE_LOST,
  HT_CUE_DRAWN,
} HtCue;

#define HT_N_CUES (HT_CUE_DRAWN + 1)

/* The note of @color, fuller for a larger @gain in cells. */
void ht_sound_play_note (guint color, guint gain);

void ht_sound_play_cue (HtCue cue);

/* The cue for a game that is won or lost. It can handle "finished". */
void ht_sound_play_ending (HtGameModel *model);
