#include "config.h"

#include "view/snake/ht-snake-text.h"

#include <glib/gi18n.h>

#include "model/snake/ht-snake-model.h"
#include "model/snake/ht-snake-result.h"
#include "view/board/ht-color.h"
#include "view/board/ht-size-text.h"
#include "view/snake/ht-snake-skin.h"

char *
ht_snake_text_size (HtSnakeSize size)
{
  guint side = ht_snake_field_get_side (&(HtSnakeField){ .size = size });

  return ht_size_text (side, side);
}

const char *
ht_snake_text_speed (HtSnakeSpeed speed)
{
  static const char *const names[HT_SNAKE_N_SPEEDS] = {
    NC_ ("speed", "Gentle"),
    NC_ ("speed", "Brisk"),
    NC_ ("speed", "Fast"),
    NC_ ("speed", "Rising"),
  };

  return g_dpgettext2 (NULL, "speed", names[speed]);
}

const char *
ht_snake_text_edges (HtEdges edges)
{
  if (edges == HT_EDGES_SOLID)
    return C_ ("edges", "Solid");
  /* Translators: the snake leaves by one edge and comes in by the opposite one. */
  return C_ ("edges", "Wrapping");
}

const char *
ht_snake_text_maze (HtMaze maze)
{
  static const char *const names[HT_N_MAZES] = {
    NC_ ("maze", "None"),      NC_ ("maze", "Pillars"), NC_ ("maze", "Crossroads"),
    NC_ ("maze", "Courtyard"), NC_ ("maze", "Lanes"),   NC_ ("maze", "Switchback"),
  };

  return g_dpgettext2 (NULL, "maze", names[maze]);
}

const char *
ht_snake_text_mode (HtSnakeMode mode)
{
  static const char *const names[] = {
    /* Translators: Snake without other snakes. */
    [HT_SNAKE_MODE_SOLO] = NC_ ("mode", "Solo"),
    /* Translators: Snake against other snakes. */
    [HT_SNAKE_MODE_RIVALS] = NC_ ("mode", "Rivals"),
    /* Translators: for two people at one keyboard. */
    [HT_SNAKE_MODE_RIVALS_FOR_TWO] = NC_ ("mode", "Rivals for Two"),
  };

  return g_dpgettext2 (NULL, "mode", names[mode]);
}

const char *
ht_snake_text_explain_mode (HtSnakeMode mode)
{
  static const char *const words[] = {
    /* Translators: "long" is the length of the snake. */
    [HT_SNAKE_MODE_SOLO] = N_ ("Grow as long as you can"),
    [HT_SNAKE_MODE_RIVALS] = N_ ("Short rounds against computer snakes"),
    [HT_SNAKE_MODE_RIVALS_FOR_TWO] = N_ ("Two people at one keyboard"),
  };

  return gettext (words[mode]);
}

const char *
ht_snake_text_skill (HtSnakeSkill skill)
{
  return skill == HT_SNAKE_DROWSY ? C_ ("opponent", "Drowsy") : C_ ("opponent", "Sharp");
}

const char *
ht_snake_text_lineup (HtSnakeLineup lineup)
{
  return ht_snake_text_mode (lineup.people > 1      ? HT_SNAKE_MODE_RIVALS_FOR_TWO
                             : lineup.computers > 0 ? HT_SNAKE_MODE_RIVALS
                                                    : HT_SNAKE_MODE_SOLO);
}

char *
ht_snake_text_table (const HtSnakeField *field, HtSnakeLineup lineup)
{
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();
  g_autofree char *size = ht_snake_text_size (field->size);

  if (ht_snake_lineup_has_rivals (lineup))
    g_strv_builder_add (parts, ht_snake_text_lineup (lineup));
  if (lineup.computers == 1)
    g_strv_builder_add (parts, ht_snake_text_skill (lineup.skill));
  else if (lineup.computers > 1)
    ht_remarks_add (parts, "%s ×%u", ht_snake_text_skill (lineup.skill), lineup.computers);
  g_strv_builder_add (parts, size);
  g_strv_builder_add (parts, ht_snake_text_speed (field->speed));
  if (field->edges != HT_EDGES_SOLID)
    g_strv_builder_add (parts, ht_snake_text_edges (field->edges));
  if (field->maze != HT_MAZE_NONE)
    g_strv_builder_add (parts, ht_snake_text_maze (field->maze));
  return ht_remarks_join (parts);
}

const char *
ht_snake_text_name (HtSnakeLineup lineup, guint index)
{
  if (index >= lineup.people)
    return ht_color_get_name (ht_snake_skin_find_color (lineup, index));
  if (lineup.people == 1)
    return _ ("You");
  return index == 0 ? _ ("Player 1") : _ ("Player 2");
}

char *
ht_snake_text_entry (const HtSnakeGame *game, guint index)
{
  const char *name = ht_snake_text_name (game->lineup, index);
  g_autofree char *length = ht_snake_text_length (game->arena.snakes[index].length);
  guint wins = game->wins[index];

  /* Translators: for screen readers. The first %s names a snake, and the second is its length or
   * "Crashed". */
  return g_strdup_printf (ngettext ("%s: %u round won. %s", "%s: %u rounds won. %s", wins), name,
                          wins, game->arena.snakes[index].crashed ? _ ("Crashed") : length);
}

char *
ht_snake_text_wins (const HtSnakeGame *game)
{
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();

  for (guint i = 0; i < game->arena.n_snakes; i++)
    /* Translators: the name of a snake, and the rounds that it has won. Keep them on one line. */
    ht_remarks_add (parts, C_ ("rounds won", "%s: %u"), ht_snake_text_name (game->lineup, i),
                    game->wins[i]);
  return ht_remarks_join (parts);
}

char *
ht_snake_text_progress (const HtSnakeGame *game)
{
  if (ht_snake_lineup_has_rivals (game->lineup))
    return g_strdup_printf (_ ("Round %u"), game->round + 1);
  return ht_snake_text_length (game->arena.snakes[0].length);
}

char *
ht_snake_text_result (const HtSnakeGame *game)
{
  guint winner = ht_snake_game_find_winner (game);

  if (winner == HT_NO_SNAKE)
    return g_strdup (_ ("Game over"));
  if (!ht_snake_lineup_has_rivals (game->lineup))
    return g_strdup (_ ("The board is full"));
  if (winner == 0 && game->lineup.people == 1)
    return g_strdup (_ ("You win"));
  return g_strdup_printf (_ ("%s wins"), ht_snake_text_name (game->lineup, winner));
}

char *
ht_snake_text_length (guint length)
{
  return g_strdup_printf (_ ("Length %u"), length);
}

char *
ht_snake_text_card (HtGameModel *model, HtResult *best)
{
  const HtSnakeGame *game = ht_snake_model_get_position (HT_SNAKE_MODEL (model));

  if (ht_game_model_get_state (model) == HT_GAME_STATE_READY && best == NULL)
    /* Translators: introduces Snake on its card. */
    return g_strdup (_ ("Alone or against rivals"));
  if (ht_snake_lineup_has_rivals (game->lineup))
    return ht_game_model_is_over (model) ? ht_snake_text_result (game)
                                         : ht_snake_text_progress (game);
  if (best != NULL && ht_result_get_score (best) > 1 && !ht_game_model_is_in_progress (model))
    return ht_remark_dup_best (best);
  return ht_snake_text_progress (game);
}

static char *
name_table (const char *table)
{
  HtSnakeField field;
  HtSnakeLineup lineup;

  return ht_snake_table_parse (table, &field, &lineup) ? ht_snake_text_table (&field, lineup)
                                                       : g_strdup (table);
}

static gboolean
is_for_rivals (const char *table)
{
  HtSnakeField field;
  HtSnakeLineup lineup;

  return table != NULL && ht_snake_table_parse (table, &field, &lineup)
         && ht_snake_lineup_has_rivals (lineup);
}

static const char *
name_measure (const char *table)
{
  return is_for_rivals (table) ? _ ("Rounds won") : _ ("Length");
}

static char *
score_headline (HtResult *score)
{
  const HtSnakeFigures *figures = ht_snake_result_get_figures (score);

  if (figures->rounds == 0)
    return ht_snake_text_length (figures->length);
  return g_strdup_printf (ngettext ("Won %u of %u round", "Won %u of %u rounds", figures->rounds),
                          figures->wins, figures->rounds);
}

static void
score_remark (HtResult *score, GStrvBuilder *remarks)
{
  const HtSnakeFigures *figures = ht_snake_result_get_figures (score);

  if (figures->rounds == 0)
    ht_remarks_add (remarks, ngettext ("%'u step", "%'u steps", figures->steps), figures->steps);
}

static void
add_table_tiles (HtTiles *tiles, HtStatistics *statistics)
{
  const HtTotals *totals = ht_statistics_get_table_totals (statistics);

  if (!is_for_rivals (ht_statistics_get_table (statistics)))
    {
      ht_tiles_add_best_and_average (tiles, statistics);
      return;
    }
  ht_tiles_add_count (tiles, _ ("Games won"), totals->won);
  ht_tiles_add_count (tiles, _ ("Games played"), totals->played);
}

const HtScoreWording ht_snake_score_wording = {
  .name_table = name_table,
  .headline = score_headline,
  .remark = score_remark,
  .add_table_tiles = add_table_tiles,
  .name_measure = name_measure,
};
