#include "view/sound/ht-sound.h"

#include "rules/ht-board.h"
#include "view/sound/ht-speaker.h"

/* The gain at which a note is half as full as it can be. */
#define MIDDLING_GAIN 8.0

/* In seconds. A later note would no longer seem to belong to its move. */
#define NOTE_PATIENCE 0.22

/* A cue lets the move's note be heard first, and outwaits any notes that are before it. */
#define CUE_GAP 0.22
#define CUE_PATIENCE 1.0

void
ht_sound_play_note (guint color, guint gain)
{
  const HtNote note = { 0, (int) (color % HT_PALETTE_SIZE), gain / (gain + MIDDLING_GAIN) };

  ht_speaker_play (&(HtTune){ HT_NOTE_GAP, NOTE_PATIENCE, 1, { note } });
}

void
ht_sound_play_cue (HtCue cue)
{
  /* Good news rises, and bad news falls below the colors. A fullness of 0 ends a list. */
  static const HtNote cues[HT_N_CUES][HT_TUNE_MAX_NOTES] = {
    [HT_CUE_RIGHT] = { { 0, 3, 0.3 }, { 0.1, 5, 0.6 } },
    [HT_CUE_WRONG] = { { 0, -1, 0.2 }, { 0.14, -1, 0.2 } },
    [HT_CUE_LEVEL] = { { 0, 3, 0.3 }, { 0.09, 5, 0.4 }, { 0.18, 7, 0.7 } },
    [HT_CUE_WON] = { { 0, 0, 0.4 }, { 0.11, 2, 0.5 }, { 0.22, 3, 0.6 }, { 0.36, 5, 1 } },
    [HT_CUE_LOST] = { { 0, 2, 0.3 }, { 0.2, 0, 0.3 }, { 0.42, -1, 0.7 } },
    [HT_CUE_DRAWN] = { { 0, 3, 0.4 }, { 0.2, 3, 0.7 } },
  };
  HtTune tune = { CUE_GAP, CUE_PATIENCE };

  g_return_if_fail (cue < HT_N_CUES);

  for (guint i = 0; i < HT_TUNE_MAX_NOTES && cues[cue][i].fullness > 0; i++)
    tune.notes[tune.n_notes++] = cues[cue][i];
  ht_speaker_play (&tune);
}

void
ht_sound_play_ending (HtGameModel *model)
{
  g_return_if_fail (ht_game_model_is_over (model));

  ht_sound_play_cue (ht_game_model_get_state (model) == HT_GAME_STATE_WON ? HT_CUE_WON
                                                                          : HT_CUE_LOST);
}
