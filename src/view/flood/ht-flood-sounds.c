#include "view/flood/ht-flood-sounds.h"

#include "view/par/ht-par-sounds.h"
#include "view/sound/ht-sound.h"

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
  ht_sound_play_note (round->fill->color, round->fill->n_gained);
  /* On the way through the better line, a right move has only its note. */
  if (round->stage == HT_PRACTICE_WRONG
      || (round->stage == HT_PRACTICE_RIGHT && !ht_flood_practice_is_asking (practice)))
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

  g_return_if_fail (HT_IS_LESSON (lesson));

  ht_par_sounds_follow (ht_lesson_get_model (lesson));
  g_signal_connect (lesson, "turned", G_CALLBACK (on_lesson_turned), NULL);
}

static void
on_drill_turned (HtDrill *drill, HtDrillTurn what)
{
  const HtDrillStep *step = ht_drill_get_step (drill);

  if (what != HT_DRILL_TURN_MOVE)
    return;
  play_color (step->insight, step->insight->color);
  if (step->stage != HT_DRILL_PLAYING)
    ht_sound_play_cue (step->stage == HT_DRILL_SOLVED ? HT_CUE_RIGHT : HT_CUE_WRONG);
}

void
ht_flood_sounds_follow_drill (HtDrill *drill)
{
  g_return_if_fail (HT_IS_DRILL (drill));

  g_signal_connect (drill, "turned", G_CALLBACK (on_drill_turned), NULL);
}
