#include "config.h"

#include "view/flood/rush/ht-rush-text.h"

#include <glib/gi18n.h>

#include "model/flood/rush/ht-rush-result.h"
#include "view/board/ht-color.h"
#include "view/ht-sentence.h"

const char *
ht_rush_text_mode (HtRushMode mode)
{
  return mode == HT_RUSH_TIMED ? C_ ("mode", "Three Minutes") : C_ ("mode", "No Clock");
}

char *
ht_rush_text_solved (guint solved)
{
  /* Translators: counts puzzles. */
  return g_strdup_printf (ngettext ("%u solved", "%u solved", solved), solved);
}

char *
ht_rush_text_clock (const HtRushRun *run)
{
  guint seconds = ht_rush_run_get_seconds_left (run);

  return g_strdup_printf (C_ ("duration", "%u:%02u"), seconds / 60, seconds % 60);
}

char *
ht_rush_text_seconds_left (const HtRushRun *run)
{
  guint n = ht_rush_run_get_seconds_left (run);

  return g_strdup_printf (ngettext ("%u second left", "%u seconds left", n), n);
}

char *
ht_rush_text_mistakes_left (const HtRushRun *run)
{
  guint n = HT_RUSH_MISTAKES - run->mistakes;

  /* Translators: so many more wrong moves end the game. */
  return g_strdup_printf (ngettext ("%u mistake left", "%u mistakes left", n), n);
}

static char *
dup_better (const HtMoveInsight *miss)
{
  g_autofree char *name = ht_color_dup_word (miss->mistake.better[0]);

  return ht_sentence_printf (_ ("Better: %s"), name);
}

static void
take_remark (GStrvBuilder *remarks, char *remark)
{
  g_strv_builder_add (remarks, remark);
  g_free (remark);
}

char *
ht_rush_text_end (HtRushModel *model)
{
  const HtRushRun *run = ht_rush_model_get_run (model);
  const HtMoveInsight *miss = ht_rush_model_get_miss (model);
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();

  g_strv_builder_add (parts,
                      run->mistakes < HT_RUSH_MISTAKES ? _ ("Time is up") : _ ("Three mistakes"));
  if (miss != NULL)
    take_remark (parts, dup_better (miss));
  return ht_remarks_join (parts);
}

char *
ht_rush_text_headline (HtRushModel *model)
{
  const HtRushRun *run = ht_rush_model_get_run (model);

  if (ht_rush_run_is_over (run))
    return g_strdup (_ ("Game over"));
  if (ht_rush_model_is_stopped (model))
    /* Translators: asks the player, before a clock is started. */
    return g_strdup (ht_rush_run_is_begun (run) ? _ ("Paused") : _ ("Ready?"));

  switch (ht_rush_model_get_stage (model))
    {
    case HT_RUSH_ASKING:
      /* Translators: %u is a number of moves. */
      return g_strdup_printf (_ ("Finish in %u"), run->exercise->par);
    case HT_RUSH_SOLVED:
      return g_strdup (C_ ("ending", "Solved"));
    case HT_RUSH_MISSED:
      return dup_better (ht_rush_model_get_miss (model));
    case HT_RUSH_WAITING:
      break;
    }
  return g_strdup (_ ("Get ready"));
}

char *
ht_rush_text_status (HtRushModel *model)
{
  const HtRushRun *run = ht_rush_model_get_run (model);
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();

  take_remark (parts, ht_rush_text_headline (model));
  take_remark (parts, ht_rush_text_solved (run->solved));
  take_remark (parts, ht_rush_text_mistakes_left (run));
  return ht_remarks_join (parts);
}

char *
ht_rush_text_card (HtGameModel *model, HtResult *best)
{
  const HtRushRun *run = ht_rush_model_get_run (HT_RUSH_MODEL (model));
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();

  if (ht_game_model_is_in_progress (model))
    {
      take_remark (parts, ht_rush_text_solved (run->solved));
      take_remark (parts, run->mode == HT_RUSH_TIMED ? ht_rush_text_seconds_left (run)
                                                     : ht_rush_text_mistakes_left (run));
    }
  else
    {
      g_strv_builder_add (parts, ht_rush_text_mode (run->mode));
      if (best != NULL)
        take_remark (parts, ht_remark_dup_best (best));
    }
  return ht_remarks_join (parts);
}

static char *
name_table (const char *table)
{
  for (HtRushMode mode = HT_RUSH_TIMED; mode <= HT_RUSH_UNTIMED; mode++)
    if (g_str_equal (table, ht_rush_mode_get_table (mode)))
      return g_strdup (ht_rush_text_mode (mode));
  return g_strdup (table);
}

static char *
score_headline (HtResult *score)
{
  return ht_rush_text_solved (ht_result_get_score (score));
}

static void
score_remark (HtResult *score, GStrvBuilder *remarks)
{
  guint n = ht_rush_result_get_mistakes (score);

  ht_remarks_add (remarks, ngettext ("%u mistake", "%u mistakes", n), n);
}

const HtScoreWording ht_rush_score_wording = {
  .name_table = name_table,
  .headline = score_headline,
  .remark = score_remark,
  .measure = N_ ("Puzzles solved"),
  .add_table_tiles = ht_tiles_add_best_and_average,
};
