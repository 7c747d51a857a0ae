#include "view/flood/ht-flood-sounds.h"

#include "view/sound/ht-sound.h"

static void
on_filled (HtFloodModel *model, const HtFill *fill)
{
  ht_sound_play_note (fill->color, fill->n_gained);
}

/* A player who goes on past the limit has lost already, and need not hear it again. */
static void
on_finished (HtFloodModel *model)
{
  if (ht_flood_model_get_attempt (model)->playing_on)
    ht_sound_play_cue (HT_CUE_DRAWN);
  else
    ht_sound_play_ending (HT_GAME_MODEL (model));
}

void
ht_flood_sounds_connect (GSignalGroup *signals)
{
  g_return_if_fail (G_IS_SIGNAL_GROUP (signals));

  g_signal_group_connect (signals, "filled", G_CALLBACK (on_filled), NULL);
  g_signal_group_connect (signals, "finished", G_CALLBACK (on_finished), NULL);
}

static void
play_color (const HtLesson *lesson, guint color)
{
  ht_sound_play_note (color, ht_flood_count_gain (lesson->position, color));
}

static void
on_practice_turned (HtFloodPractice *practice)
{
  const HtPracticeRound *round = ht_flood_practice_get_round (practice);

  if (round->stage == HT_PRACTICE_ASKED)
    return;
  play_color (round->lesson, round->stage == HT_PRACTICE_WRONG ? round->lesson->color
                                                               : round->lesson->mistake.better[0]);
  if (round->stage != HT_PRACTICE_SHOWN)
    ht_sound_play_cue (round->stage == HT_PRACTICE_RIGHT ? HT_CUE_RIGHT : HT_CUE_WRONG);
}

void
ht_flood_sounds_follow_practice (HtFloodPractice *practice)
{
  g_return_if_fail (HT_IS_FLOOD_PRACTICE (practice));

  g_signal_connect (practice, "turned", G_CALLBACK (on_practice_turned), NULL);
}

static void
on_tutorial_turned (HtTutorial *tutorial)
{
  const HtTutorialStep *step = ht_tutorial_get_step (tutorial);

  if (step->stage == HT_TUTORIAL_FOUND)
    ht_sound_play_cue (HT_CUE_RIGHT);
  else if (step->stage == HT_TUTORIAL_WRONG)
    {
      play_color (step->lesson, step->lesson->color);
      ht_sound_play_cue (HT_CUE_WRONG);
    }
}

void
ht_flood_sounds_follow_tutorial (HtTutorial *tutorial)
{
  HtFloodModel *model;

  g_return_if_fail (HT_IS_TUTORIAL (tutorial));

  model = ht_tutorial_get_model (tutorial);
  g_signal_connect (model, "filled", G_CALLBACK (on_filled), NULL);
  g_signal_connect (model, "finished", G_CALLBACK (on_finished), NULL);
  g_signal_connect (tutorial, "turned", G_CALLBACK (on_tutorial_turned), NULL);
}
