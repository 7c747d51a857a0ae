#include "view/duel/ht-duel-sounds.h"

#include "model/duel/ht-duel-model.h"
#include "view/sound/ht-sound.h"

static void
on_played (HtDuelModel *model, guint side, const HtFill *fill)
{
  ht_sound_play_note (fill->color, fill->n_gained);
}

/* Between two people, the winner is always in the room. */
static void
on_finished (HtDuelModel *model)
{
  if (ht_duel_get_lead (ht_duel_model_get_position (model), 0) == 0)
    ht_sound_play_cue (HT_CUE_DRAWN);
  else if (ht_duel_model_get_attempt (model)->match.opponent == HT_OPPONENT_PERSON)
    ht_sound_play_cue (HT_CUE_WON);
  else
    ht_sound_play_ending (HT_GAME_MODEL (model));
}

void
ht_duel_sounds_connect (GSignalGroup *signals)
{
  g_return_if_fail (G_IS_SIGNAL_GROUP (signals));

  g_signal_group_connect (signals, "played", G_CALLBACK (on_played), NULL);
  g_signal_group_connect (signals, "finished", G_CALLBACK (on_finished), NULL);
}
