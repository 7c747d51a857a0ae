#include "view/par/ht-par-sounds.h"

#include "view/sound/ht-sound.h"

static void
on_filled (HtParModel *model, const HtFill *fill)
{
  ht_sound_play_note (fill->color, fill->n_gained);
}

/* A player who goes on past the limit has lost already, and need not hear it again. */
static void
on_finished (HtParModel *model)
{
  if (ht_par_model_get_attempt (model)->playing_on)
    ht_sound_play_cue (HT_CUE_DRAWN);
  else
    ht_sound_play_ending (HT_GAME_MODEL (model));
}

void
ht_par_sounds_connect (GSignalGroup *signals)
{
  g_return_if_fail (G_IS_SIGNAL_GROUP (signals));

  g_signal_group_connect (signals, "filled", G_CALLBACK (on_filled), NULL);
  g_signal_group_connect (signals, "finished", G_CALLBACK (on_finished), NULL);
}

void
ht_par_sounds_follow (HtParModel *model)
{
  g_signal_connect (model, "filled", G_CALLBACK (on_filled), NULL);
  g_signal_connect (model, "finished", G_CALLBACK (on_finished), NULL);
}
