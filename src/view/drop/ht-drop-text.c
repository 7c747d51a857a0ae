#include "config.h"

#include "view/drop/ht-drop-text.h"

#include <glib/gi18n.h>

#include "model/drop/ht-drop-model.h"
#include "model/drop/ht-drop-result.h"
#include "view/board/ht-color.h"
#include "view/board/ht-size-text.h"

const char *
ht_drop_text_mode (HtDropMode mode)
{
  if (mode == HT_DROP_CLEAR)
    /* Translators: the name of the mode in which the board is to be emptied. */
    return C_ ("mode", "Clear");
  return mode == HT_DROP_JOURNEY ? C_ ("mode", "Journey") : C_ ("mode", "Classic");
}

char *
ht_drop_text_size (guint size)
{
  guint side = ht_drop_setup_get_side (&(HtDropSetup){ HT_DROP_CLEAR, size });

  return ht_size_text (side, side);
}

static char *
dup_board (const HtDropSetup *setup)
{
  guint side = ht_drop_setup_get_side (setup);

  return ht_size_text_with_colors (side, side, setup->n_colors);
}

char *
ht_drop_text_stage (const HtDrop *game)
{
  if (game->setup.mode == HT_DROP_CLEAR)
    return dup_board (&game->setup);
  if (game->setup.mode == HT_DROP_JOURNEY)
    return g_strdup_printf (_ ("Level %u of %u"), game->level, HT_DROP_JOURNEY_LEVELS);
  return g_strdup_printf (_ ("Level %u"), game->level);
}

static char *
dup_points (guint points)
{
  return g_strdup_printf (ngettext ("%'u point", "%'u points", points), points);
}

char *
ht_drop_text_hint (const char *play)
{
  /* Translators: %s is a group, such as "20 blocks · 60 points". */
  return g_strdup_printf (_ ("Hint: %s"), play);
}

static char *
dup_group (guint size, guint n_points)
{
  g_autofree char *blocks = g_strdup_printf (ngettext ("%u block", "%u blocks", size), size);
  g_autofree char *points = dup_points (n_points);

  return g_strjoin (" · ", blocks, points, NULL);
}

char *
ht_drop_text_worth (const HtDrop *game, guint cell)
{
  HtDropGroup group;

  ht_drop_grid_find_group (&game->grid, cell, &group);
  if (group.size == 0)
    /* Translators: a place on the board that has no block. */
    return g_strdup (C_ ("cell", "Empty"));
  if (group.size == 1 && game->setup.mode == HT_DROP_CLEAR)
    return g_strdup (_ ("A single block cannot be removed"));
  return dup_group (group.size, ht_drop_score_group (game->setup.mode, group.size));
}

char *
ht_drop_text_play (const HtDropPlay *play)
{
  return dup_group (play->group.size, play->points);
}

static char *
dup_blocks_left (guint n)
{
  return g_strdup_printf (ngettext ("%u block left", "%u blocks left", n), n);
}

char *
ht_drop_text_progress (const HtDrop *game)
{
  guint target;

  if (game->setup.mode == HT_DROP_CLEAR)
    return dup_blocks_left (ht_drop_grid_count_blocks (&game->grid));
  target = ht_drop_get_target (game);
  return g_strdup_printf (ngettext ("%u of %u point", "%u of %u points", target), game->points,
                          target);
}

char *
ht_drop_text_plays (const HtDrop *game)
{
  g_return_val_if_fail (game != NULL, NULL);

  if (game->setup.mode == HT_DROP_CLEAR)
    /* Translators: how many groups of blocks there are to choose from. */
    return g_strdup_printf (ngettext ("%u group", "%u groups", game->plays_left), game->plays_left);
  return g_strdup_printf (ngettext ("%u play left", "%u plays left", game->plays_left),
                          game->plays_left);
}

char *
ht_drop_text_colors (const HtDrop *game)
{
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();

  for (guint color = 0; color < ht_drop_count_colors (&game->setup, game->level); color++)
    if (game->setup.mode == HT_DROP_CLEAR)
      /* Translators: for screen readers. A color, and how many blocks of it are left. */
      ht_remarks_add (parts, C_ ("blocks", "%s: %u"), ht_color_get_name (color),
                      ht_drop_grid_count (&game->grid, color));
    else
      g_strv_builder_add (parts, ht_color_get_name (color));
  return ht_remarks_join (parts);
}

char *
ht_drop_text_level_cleared (const HtDrop *game)
{
  return g_strdup_printf (_ ("Level %u cleared!"), game->level - 1);
}

char *
ht_drop_text_level_ahead (const HtDrop *game)
{
  guint n = ht_drop_count_colors (&game->setup, game->level);
  guint target = ht_drop_get_target (game);
  g_autofree char *task = g_strdup_printf (
      /* Translators: what a new level brings. */
      ngettext ("Ten more plays to reach %u point.", "Ten more plays to reach %u points.", target),
      target);
  g_autofree char *warning = g_strdup_printf (
      /* Translators: a new level has one more color, which makes 4 to 6. */
      ngettext ("Harder now: %u color makes smaller groups.",
                "Harder now: %u colors make smaller groups.", n),
      n);

  if (n == ht_drop_count_colors (&game->setup, game->level - 1))
    return g_steal_pointer (&task);
  return g_strjoin ("\n", warning, task, NULL);
}

const char *
ht_drop_text_ending (HtDropMode mode, gboolean won)
{
  if (mode == HT_DROP_CLEAR)
    return won ? _ ("Board cleared") : _ ("No groups left");
  return won ? _ ("Journey complete") : _ ("Game over");
}

char *
ht_drop_text_card (HtGameModel *model, HtResult *best)
{
  const HtDrop *game = ht_drop_model_get_position (HT_DROP_MODEL (model));
  g_autofree char *stage =
      game->setup.mode == HT_DROP_CLEAR ? ht_drop_text_progress (game) : ht_drop_text_stage (game);
  g_autofree char *points = dup_points (game->total);
  g_autofree char *record = best != NULL ? ht_remark_dup_best (best) : NULL;

  if (ht_game_model_is_in_progress (model))
    return g_strjoin (" · ", stage, points, NULL);
  if (best == NULL)
    /* Translators: introduces Color Drop on its card. */
    return g_strdup (_ ("Clear groups of blocks"));
  return g_strjoin (" · ", ht_drop_text_mode (game->setup.mode), record, NULL);
}

static char *
name_table (const char *table)
{
  HtDropSetup setup = ht_drop_table_get_setup (table);
  g_autofree char *board = setup.mode == HT_DROP_CLEAR ? dup_board (&setup) : NULL;

  return g_strjoin (" · ", ht_drop_text_mode (setup.mode), board, NULL);
}

static char *
score_headline (HtResult *score)
{
  return dup_points (ht_drop_result_get_figures (score)->points);
}

static void
score_remark (HtResult *score, GStrvBuilder *remarks)
{
  const HtOutcome *outcome = ht_result_get_outcome (score);
  const HtDropFigures *figures = ht_drop_result_get_figures (score);
  HtDropMode mode = ht_drop_table_get_setup (outcome->table).mode;
  g_autofree char *blocks = dup_blocks_left (figures->blocks);

  if (outcome->won)
    g_strv_builder_add (remarks, ht_drop_text_ending (mode, TRUE));
  else if (mode == HT_DROP_CLEAR)
    g_strv_builder_add (remarks, blocks);
  else
    ht_remarks_add (remarks, _ ("Level %u"), figures->level);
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
