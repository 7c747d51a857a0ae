#include "view/flood/rush/ht-rush-sounds.h"

#include "model/flood/rush/ht-rush-model.h"
#include "view/sound/ht-sound.h"

#define COUNTDOWN 5

static void
on_filled (HtRushModel *model, const HtFill *fill)
{
  ht_sound_play_note (fill->color, fill->n_gained);
  if (ht_rush_model_get_stage (model) == HT_RUSH_SOLVED)
    ht_sound_play_cue (HT_CUE_RIGHT);
}

static void
on_missed (HtRushModel *model)
{
  ht_sound_play_cue (ht_game_model_is_over (HT_GAME_MODEL (model)) ? HT_CUE_LOST : HT_CUE_WRONG);
}

/* The last seconds go down the scale. To last the whole time is no loss. */
static void
on_ticked (HtRushModel *model)
{
  guint seconds = ht_rush_run_get_seconds_left (ht_rush_model_get_run (model));

  if (seconds == 0)
    ht_sound_play_cue (HT_CUE_LEVEL);
  else if (seconds <= COUNTDOWN)
    ht_sound_play_note (seconds - 1, 1);
}

void
ht_rush_sounds_connect (GSignalGroup *signals)
{
  g_return_if_fail (G_IS_SIGNAL_GROUP (signals));

  g_signal_group_connect (signals, "filled", G_CALLBACK (on_filled), NULL);
  g_signal_group_connect (signals, "missed", G_CALLBACK (on_missed), NULL);
  g_signal_group_connect (signals, "ticked", G_CALLBACK (on_ticked), NULL);
}
