#include "config.h"

#include "view/snake/ht-snake-text.h"

#include <glib/gi18n.h>

#include "model/snake/ht-snake-model.h"
#include "model/snake/ht-snake-result.h"

char *
ht_snake_text_size (HtSnakeSize size)
{
  guint side = ht_snake_field_get_side (&(HtSnakeField){ .size = size });

  return g_strdup_printf (_ ("%u × %u"), side, side);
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

char *
ht_snake_text_field (const HtSnakeField *field)
{
  g_autofree char *size = ht_snake_text_size (field->size);
  gboolean classic = field->size == HT_SNAKE_SMALL && field->speed == HT_SNAKE_GENTLE
                     && field->edges == HT_EDGES_SOLID && field->maze == HT_MAZE_NONE;
  const char *parts[5] = { size,
                           classic ? C_ ("mode", "Classic") : ht_snake_text_speed (field->speed) };
  guint n = 2;

  if (field->edges != HT_EDGES_SOLID)
    parts[n++] = ht_snake_text_edges (field->edges);
  if (field->maze != HT_MAZE_NONE)
    parts[n] = ht_snake_text_maze (field->maze);
  return g_strjoin (" · ", parts[0], parts[1], parts[2], parts[3], NULL);
}

char *
ht_snake_text_length (guint length)
{
  return g_strdup_printf (_ ("Length %u"), length);
}

char *
ht_snake_text_standing (HtGameModel *model, HtResult *best)
{
  if (best != NULL && ht_result_get_score (best) > 1 && !ht_game_model_is_in_progress (model))
    return ht_remark_dup_best (best);
  return ht_snake_text_length (ht_snake_model_get_position (HT_SNAKE_MODEL (model))->length);
}

static char *
name_table (const char *table)
{
  HtSnakeField field;

  return ht_snake_field_parse (&field, table) ? ht_snake_text_field (&field) : g_strdup (table);
}

static char *
score_headline (HtResult *score)
{
  return ht_snake_text_length (ht_snake_result_get_figures (score)->length);
}

static void
score_remark (HtResult *score, GStrvBuilder *remarks)
{
  guint steps = ht_snake_result_get_figures (score)->steps;

  ht_remarks_add (remarks, ngettext ("%'u step", "%'u steps", steps), steps);
}

const HtScoreWording ht_snake_score_wording = {
  name_table, score_headline, score_remark, N_ ("Length"), NULL, ht_tiles_add_best_and_average,
};
