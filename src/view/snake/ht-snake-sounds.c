#include "view/snake/ht-snake-sounds.h"

#include "model/snake/ht-snake-model.h"
#include "view/sound/ht-sound.h"

#define TOP_NOTE 7

/* The bites walk up the scale and down again, and grow fuller with the people's snakes. */
static void
on_ate (HtSnakeModel *model)
{
  const HtSnakeGame *game = ht_snake_model_get_position (model);
  guint length = 0;
  guint place;

  for (guint i = 0; i < game->lineup.people; i++)
    length += game->arena.snakes[i].length;
  place = length % (2 * TOP_NOTE);
  ht_sound_play_note (MIN (place, 2 * TOP_NOTE - place), 1 + length / 4);
}

static void
on_round_ended (HtSnakeModel *model)
{
  const HtSnakeGame *game = ht_snake_model_get_position (model);
  guint leader = ht_snake_game_find_leader (game);

  /* The last round leaves it to the ending. */
  if (ht_snake_game_is_over (game))
    return;
  if (leader == HT_NO_SNAKE)
    ht_sound_play_cue (HT_CUE_DRAWN);
  else
    ht_sound_play_cue (leader < game->lineup.people ? HT_CUE_LEVEL : HT_CUE_WRONG);
}

void
ht_snake_sounds_connect (GSignalGroup *signals)
{
  g_return_if_fail (G_IS_SIGNAL_GROUP (signals));

  g_signal_group_connect (signals, "ate", G_CALLBACK (on_ate), NULL);
  g_signal_group_connect (signals, "round-ended", G_CALLBACK (on_round_ended), NULL);
  g_signal_group_connect (signals, "finished", G_CALLBACK (ht_sound_play_ending), NULL);
}
