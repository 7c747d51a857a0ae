#include "config.h"

#include "view/drop/ht-drop-text.h"

#include <glib/gi18n.h>

#include "model/drop/ht-drop-model.h"
#include "model/drop/ht-drop-result.h"

const char *
ht_drop_text_mode (HtDropMode mode)
{
  return mode == HT_DROP_JOURNEY ? C_ ("mode", "Journey") : C_ ("mode", "Classic");
}

char *
ht_drop_text_level (HtDropMode mode, guint level)
{
  if (mode == HT_DROP_JOURNEY)
    return g_strdup_printf (_ ("Level %u of %u"), level, HT_DROP_JOURNEY_LEVELS);
  return g_strdup_printf (_ ("Level %u"), level);
}

static char *
dup_points (guint points)
{
  return g_strdup_printf (ngettext ("%'u point", "%'u points", points), points);
}

char *
ht_drop_text_group (guint size)
{
  g_autofree char *blocks = g_strdup_printf (ngettext ("%u block", "%u blocks", size), size);
  g_autofree char *points = dup_points (ht_drop_score_group (size));

  return g_strjoin (" · ", blocks, points, NULL);
}

char *
ht_drop_text_progress (const HtDrop *game)
{
  guint target = ht_drop_get_target (game);

  return g_strdup_printf (ngettext ("%u of %u point", "%u of %u points", target), game->points,
                          target);
}

char *
ht_drop_text_plays (const HtDrop *game)
{
  g_return_val_if_fail (game != NULL, NULL);

  return g_strdup_printf (ngettext ("%u play left", "%u plays left", game->plays_left),
                          game->plays_left);
}

char *
ht_drop_text_total (const HtDrop *game)
{
  g_return_val_if_fail (game != NULL, NULL);

  return g_strdup_printf (ngettext ("%'u point in all", "%'u points in all", game->total),
                          game->total);
}

char *
ht_drop_text_standing (HtGameModel *model, HtResult *best)
{
  const HtDrop *game = ht_drop_model_get_position (HT_DROP_MODEL (model));
  g_autofree char *level = ht_drop_text_level (game->mode, game->level);
  g_autofree char *points = dup_points (game->total);

  if (ht_game_model_is_in_progress (model))
    return g_strjoin (" · ", level, points, NULL);
  return best != NULL ? ht_remark_dup_best (best) : g_steal_pointer (&level);
}

static HtDropMode
get_mode (const char *table)
{
  return g_str_equal (table, ht_drop_mode_get_nick (HT_DROP_JOURNEY)) ? HT_DROP_JOURNEY
                                                                      : HT_DROP_CLASSIC;
}

static char *
name_table (const char *table)
{
  return g_strdup (ht_drop_text_mode (get_mode (table)));
}

static char *
score_headline (HtResult *score)
{
  return dup_points (ht_drop_result_get_figures (score)->points);
}

static void
score_remark (HtResult *score, GStrvBuilder *remarks)
{
  if (ht_result_get_outcome (score)->won)
    g_strv_builder_add (remarks, _ ("Journey complete"));
  else
    ht_remarks_add (remarks, _ ("Level %u"), ht_drop_result_get_figures (score)->level);
  ht_remarks_add_aids (remarks, score);
}

const HtScoreWording ht_drop_score_wording = {
  name_table,
  score_headline,
  score_remark,
  N_ ("Points"),
  N_ ("Counts first attempts without hints."),
  ht_tiles_add_best_and_average,
};
