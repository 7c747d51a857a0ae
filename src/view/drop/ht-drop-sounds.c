#include "view/drop/ht-drop-sounds.h"

#include "model/drop/ht-drop-model.h"
#include "view/sound/ht-sound.h"

static void
on_dropped (HtDropModel *model, const HtDropPlay *play)
{
  ht_sound_play_note (play->before.cells[play->group.cells[0]], play->group.size);
  if (play->new_level)
    ht_sound_play_cue (HT_CUE_LEVEL);
}

void
ht_drop_sounds_connect (GSignalGroup *signals)
{
  g_return_if_fail (G_IS_SIGNAL_GROUP (signals));

  g_signal_group_connect (signals, "dropped", G_CALLBACK (on_dropped), NULL);
  g_signal_group_connect (signals, "finished", G_CALLBACK (ht_sound_play_ending), NULL);
}
