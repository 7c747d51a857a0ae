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
play_color (const HtMoveInsight *insight, guint color)
{
  ht_sound_play_note (color, ht_flood_count_gain (insight->position, color));
}

static void
on_practice_turned (HtFloodPractice *practice)
{
  const HtPracticeRound *round = ht_flood_practice_get_round (practice);

  if (round->stage == HT_PRACTICE_ASKED)
    return;
  play_color (round->insight, round->stage == HT_PRACTICE_WRONG
                                  ? round->insight->color
                                  : round->insight->mistake.better[0]);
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
on_lesson_turned (HtLesson *lesson)
{
  const HtLessonStep *step = ht_lesson_get_step (lesson);

  if (step->stage == HT_LESSON_FOUND)
    ht_sound_play_cue (HT_CUE_RIGHT);
  else if (step->stage == HT_LESSON_WRONG)
    {
      play_color (step->insight, step->insight->color);
      ht_sound_play_cue (HT_CUE_WRONG);
    }
}

void
ht_flood_sounds_follow_lesson (HtLesson *lesson)
{
  HtFloodModel *model;

  g_return_if_fail (HT_IS_LESSON (lesson));

  model = ht_lesson_get_model (lesson);
  g_signal_connect (model, "filled", G_CALLBACK (on_filled), NULL);
  g_signal_connect (model, "finished", G_CALLBACK (on_finished), NULL);
  g_signal_connect (lesson, "turned", G_CALLBACK (on_lesson_turned), NULL);
}
