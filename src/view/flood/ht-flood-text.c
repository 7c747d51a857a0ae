#include "config.h"

#include "view/flood/ht-flood-text.h"

#include <glib/gi18n.h>

#include "model/flood/ht-flood-result.h"
#include "rules/flood/ht-daily.h"
#include "view/board/ht-color.h"

const char *
ht_flood_text_level (HtLevel level)
{
  static const char *const names[HT_N_LEVELS] = {
    NC_ ("difficulty", "Relaxed"), NC_ ("difficulty", "Easy"),   NC_ ("difficulty", "Normal"),
    NC_ ("difficulty", "Hard"),    NC_ ("difficulty", "Expert"), NC_ ("difficulty", "Perfect"),
  };

  g_return_val_if_fail (level < HT_N_LEVELS, "");

  return g_dpgettext2 (NULL, "difficulty", names[level]);
}

const char *
ht_flood_text_start (HtStart start)
{
  static const char *const names[HT_N_STARTS] = {
    NC_ ("start", "Top left"),     NC_ ("start", "Top right"), NC_ ("start", "Bottom left"),
    NC_ ("start", "Bottom right"), NC_ ("start", "Center"),
  };

  return g_dpgettext2 (NULL, "start", names[start]);
}

static char *
dup_board_line (guint width, guint height, guint n_colors, const char *last)
{
  return g_strdup_printf (
      /* Translators: width, height, colors, and a word such as "Easy" or "Center". */
      ngettext ("%u × %u · %u color · %s", "%u × %u · %u colors · %s", n_colors), width, height,
      n_colors, last);
}

char *
ht_flood_text_subtitle (const HtBoard *puzzle, const HtFloodSource *source, gboolean brief)
{
  g_return_val_if_fail (puzzle != NULL && source != NULL, NULL);

  if (source->origin == HT_ORIGIN_DAILY)
    {
      g_autoptr (GDateTime) day = ht_day_to_date_time (source->day);
      g_autofree char *date = g_date_time_format (day, "%x");

      return brief ? g_steal_pointer (&date)
                   /* Translators: a date, and a difficulty such as "Easy". */
                   : g_strdup_printf (_ ("Daily puzzle · %s · %s"), date,
                                      ht_flood_text_level (source->level));
    }

  if (brief)
    /* Translators: the width and height of a board. */
    return g_strdup_printf (_ ("%u × %u"), puzzle->width, puzzle->height);
  return dup_board_line (puzzle->width, puzzle->height, puzzle->n_colors,
                         source->origin == HT_ORIGIN_IMPORTED
                             ? C_ ("board", "Imported")
                             : ht_flood_text_level (source->level));
}

static char *
dup_move_count (guint moves)
{
  return g_strdup_printf (ngettext ("%u move", "%u moves", moves), moves);
}

char *
ht_flood_text_moves (guint played, guint limit)
{
  if (limit == HT_NO_LIMIT || played > limit)
    return dup_move_count (played);
  return g_strdup_printf (ngettext ("%u of %u move", "%u of %u moves", limit), played, limit);
}

char *
ht_flood_text_par (guint par, gboolean proven)
{
  if (proven)
    /* Translators: as in golf. Par is the fewest moves that can flood the board. */
    return g_strdup_printf (_ ("Par %u"), par);
  /* Translators: the fewest moves found so far. Fewer may be possible. */
  return g_strdup_printf (_ ("Best known %u"), par);
}

char *
ht_flood_text_result (HtFloodModel *model)
{
  guint played = ht_flood_model_get_attempt (model)->game->played;

  if (!ht_board_is_uniform (ht_flood_model_get_position (model)))
    return g_strdup (_ ("Out of moves"));
  if (played == 0)
    return g_strdup (_ ("Already flooded"));
  if (ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_LOST)
    return g_strdup (_ ("Finished over the limit"));
  /* Translators: %u is a number of moves. */
  return g_strdup_printf (ngettext ("Flooded in %u", "Flooded in %u", played), played);
}

static char *
dup_margin (guint moves, guint par, gboolean proven)
{
  guint margin = moves > par ? moves - par : par - moves;

  if (moves < par)
    return g_strdup_printf (ngettext ("You beat the best known by %u move!",
                                      "You beat the best known by %u moves!", margin),
                            margin);
  if (moves == par)
    return g_strdup (proven ? _ ("Par: a perfect game") : _ ("As good as the best known"));
  if (proven)
    /* Translators: %u is a number of moves. */
    return g_strdup_printf (ngettext ("%u over par", "%u over par", margin), margin);
  /* Translators: %u is a number of moves. */
  return g_strdup_printf (ngettext ("%u over the best known", "%u over the best known", margin),
                          margin);
}

char *
ht_flood_text_verdict (HtFloodModel *model, HtResult *result)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (model);
  const HtBoard *position = ht_flood_model_get_position (model);
  g_autoptr (HtFill) flood = ht_fill_new (position, ht_board_get_color (position));
  g_autofree char *margin = NULL;
  guint left = ht_board_get_size (position) - flood->n_cells;
  guint played = attempt->game->played;

  if (left > 0)
    return g_strdup_printf (ngettext ("%'u cell was left", "%'u cells were left", left), left);
  if (played == 0)
    return g_strdup (_ ("This board has only one color, so it earns no score"));
  if (ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_LOST)
    return g_strdup_printf (ngettext ("It took %u move, and earns no score",
                                      "It took %u moves, and earns no score", played),
                            played);
  margin = dup_margin (played, attempt->par->moves->len, ht_solution_is_proven (attempt->par));
  return g_strjoin ("\n", margin, ht_remark_on_help (result), NULL);
}

char *
ht_flood_text_fill (const HtFloodAttempt *attempt, const HtFill *fill)
{
  g_autofree char *moves = ht_flood_text_moves (attempt->game->played, attempt->game->limit);
  g_autofree char *gain =
      /* Translators: for screen readers. %s is a color. */
      g_strdup_printf (ngettext ("%s gained %'u cell", "%s gained %'u cells", fill->n_gained),
                       ht_color_get_name (fill->color), fill->n_gained);

  return g_strjoin ("\n", gain, moves, NULL);
}

char *
ht_flood_text_for_chat (HtFloodModel *model, HtResult *recorded)
{
  static const char *const awards[] = { "🌊", "⭐", "⭐⭐", "⭐⭐⭐", "👑" };
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (model);
  gboolean won = ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_WON;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *date = ht_day_print (attempt->source.day);
  g_autofree char *heading = g_strdup_printf (_ ("Huetide daily puzzle %s"), date);
  g_autofree char *result = ht_flood_text_result (model);
  g_autofree char *par =
      ht_flood_text_par (attempt->par->moves->len, ht_solution_is_proven (attempt->par));
  g_auto (GStrv) parts = NULL;
  g_autofree char *line = NULL;

  g_strv_builder_add_many (builder, result, par, NULL);
  if (recorded != NULL)
    ht_remarks_add_aids (builder, recorded);
  parts = g_strv_builder_end (builder);
  line = g_strjoinv (" · ", parts);
  return g_strdup_printf (
      "%s\n%s %s", heading,
      awards[won ? ht_rate_win (attempt->game->played, attempt->par->moves->len) : HT_RATING_NONE],
      line);
}

static char *
name_table (const char *table)
{
  HtBoardShape shape;

  if (!ht_flood_table_parse (table, &shape))
    return g_strdup (_ ("Imported boards"));
  return dup_board_line (shape.width, shape.height, shape.n_colors,
                         ht_flood_text_start (shape.start));
}

static char *
score_headline (HtResult *score)
{
  guint moves = ht_flood_result_get_figures (score)->moves;
  g_autofree char *count = dup_move_count (moves);
  g_autofree char *par = ht_flood_text_par (ht_flood_result_get_figures (score)->par,
                                            ht_flood_result_get_figures (score)->proven);

  return g_strjoin (" · ", count, par, NULL);
}

static void
score_remark (HtResult *score, GStrvBuilder *remarks)
{
  guint moves = ht_flood_result_get_figures (score)->moves;
  guint par = ht_flood_result_get_figures (score)->par;

  if (moves > par)
    /* Translators: moves over par, as in golf. */
    ht_remarks_add (remarks, C_ ("over par", "+%u"), moves - par);
  ht_remarks_add_aids (remarks, score);
}

const HtScoreWording ht_flood_score_wording = {
  name_table,
  score_headline,
  score_remark,
  N_ ("Moves over par"),
  N_ ("Counts first attempts that were won without hints."),
};
