#include "config.h"

#include "view/flood/ht-flood-text.h"

#include <glib/gi18n.h>

#include "model/flood/ht-flood-result.h"
#include "rules/flood/ht-daily.h"
#include "view/board/ht-color.h"
#include "view/flood/ht-daily-text.h"
#include "view/flood/ht-habit-text.h"
#include "view/flood/ht-pack-text.h"

#define N_MOONS 7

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

const char *
ht_flood_text_topology (HtTopology topology)
{
  return topology == HT_TOPOLOGY_HEX ? C_ ("cells", "Hexagons") : C_ ("cells", "Squares");
}

const char *
ht_flood_text_outline (HtOutline outline)
{
  static const char *const names[HT_N_OUTLINES] = {
    NC_ ("outline", "Rectangle"), NC_ ("outline", "Circle"), NC_ ("outline", "Ring"),
    NC_ ("outline", "Diamond"),   NC_ ("outline", "Cross"),
  };

  return g_dpgettext2 (NULL, "outline", names[outline]);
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
ht_flood_text_size (const HtBoard *board)
{
  /* Translators: width, height and the number of colors. */
  return g_strdup_printf (ngettext ("%u × %u · %u color", "%u × %u · %u colors", board->n_colors),
                          board->width, board->height, board->n_colors);
}

char *
ht_flood_text_subtitle (const HtBoard *puzzle, const HtFloodSource *source, gboolean brief)
{
  g_return_val_if_fail (puzzle != NULL && source != NULL, NULL);

  if (source->origin == HT_ORIGIN_DAILY)
    {
      g_autofree char *date = ht_daily_text_date (source->day, brief ? "%x" : "%A · %x");

      return g_strjoin (" · ", date, brief ? NULL : ht_flood_text_level (source->level), NULL);
    }

  if (brief)
    /* Translators: the width and height of a board. */
    return g_strdup_printf (_ ("%u × %u"), puzzle->width, puzzle->height);
  if (source->origin == HT_ORIGIN_PACK)
    return ht_flood_text_size (puzzle);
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

static char *
dup_outcome (HtFloodModel *model)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (model);
  const HtBoard *position = ht_flood_model_get_position (model);
  g_autoptr (HtFill) flood = ht_fill_new (position, ht_board_get_color (position));
  guint left = ht_board_count_cells (position) - flood->n_cells;
  guint played = attempt->game->played;

  if (left > 0)
    return g_strdup_printf (ngettext ("%'u cell was left", "%'u cells were left", left), left);
  if (played == 0)
    return g_strdup (_ ("This board has only one color, so it earns no score"));
  if (ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_LOST)
    return g_strdup_printf (ngettext ("It took %u move, and earns no score",
                                      "It took %u moves, and earns no score", played),
                            played);
  return dup_margin (played, attempt->par->moves->len, ht_solution_is_proven (attempt->par));
}

static char *
dup_challenge (guint moves, guint to_beat)
{
  if (moves < to_beat)
    /* Translators: %u is the number of moves that the friend needed. */
    return g_strdup_printf (_ ("You beat your friend’s %u"), to_beat);
  if (moves == to_beat)
    /* Translators: %u is the number of moves that the friend needed. */
    return g_strdup_printf (_ ("You matched your friend’s %u"), to_beat);
  /* Translators: %u is the number of moves that the friend needed, which was not beaten. */
  return g_strdup_printf (_ ("Your friend’s %u stands"), to_beat);
}

/* A line that is too long breaks before @remark, and not inside it. */
static void
append_whole (GString *line, const char *remark)
{
  g_autoptr (GString) whole = remark != NULL ? g_string_new (remark) : NULL;

  if (whole == NULL)
    return;
  g_string_replace (whole, " ", "\u00a0", 0);
  g_string_append_printf (line, "\u2003%s", whole->str);
}

char *
ht_flood_text_verdict (HtFloodModel *model, HtResult *result, HtDailyLog *log)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (model);
  guint to_beat = attempt->source.to_beat;
  gboolean won = ht_game_model_get_state (HT_GAME_MODEL (model)) == HT_GAME_STATE_WON;
  g_autofree char *outcome = dup_outcome (model);
  g_autofree char *challenge =
      to_beat > 0 ? dup_challenge (won ? attempt->game->played : G_MAXUINT, to_beat) : NULL;
  g_autofree char *streak = won && log != NULL && attempt->source.origin == HT_ORIGIN_DAILY
                                ? ht_daily_text_streak (log)
                                : NULL;
  /* Against a friend, that is the margin which matters, and the status has par. */
  GString *line = g_string_new (won && challenge != NULL ? challenge : outcome);

  append_whole (line, won ? ht_remark_on_help (result) : challenge);
  append_whole (line, streak);
  return g_string_free (line, FALSE);
}

char *
ht_flood_text_standing (HtGameModel *model, HtResult *best)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (HT_FLOOD_MODEL (model));

  return ht_game_model_is_over (model)
             ? ht_flood_text_result (HT_FLOOD_MODEL (model))
             : ht_flood_text_moves (attempt->game->played, attempt->game->limit);
}

char *
ht_flood_text_status (HtFloodModel *model)
{
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (model);
  const HtBoard *position = ht_flood_model_get_position (model);
  guint n_cells = ht_board_count_cells (position);
  g_autoptr (HtFill) fill = ht_fill_new (position, ht_board_get_color (position));
  g_autofree char *moves = ht_flood_text_moves (attempt->game->played, attempt->game->limit);
  g_autofree char *par =
      ht_flood_text_par (attempt->par->moves->len, ht_solution_is_proven (attempt->par));
  g_autofree char *flood = g_strdup_printf (
      /* Translators: for screen readers. %s is the color of the flood. */
      ngettext ("%s has %'u of %'u cell", "%s has %'u of %'u cells", n_cells),
      ht_color_get_name (fill->color), fill->n_cells, n_cells);

  return g_strjoin ("\n", moves, par, flood, NULL);
}

char *
ht_flood_text_gain (const HtFill *fill)
{
  /* Translators: for screen readers. %s is a color. */
  return g_strdup_printf (ngettext ("%s gained %'u cell", "%s gained %'u cells", fill->n_gained),
                          ht_color_get_name (fill->color), fill->n_gained);
}

char *
ht_flood_text_fill (const HtFloodAttempt *attempt, const HtFill *fill)
{
  g_autofree char *moves = ht_flood_text_moves (attempt->game->played, attempt->game->limit);
  g_autofree char *gain = ht_flood_text_gain (fill);

  return g_strjoin ("\n", gain, moves, NULL);
}

/* Moons that wax as the flood grew, at even steps through the game. */
static void
append_moons (GString *text, const GArray *tide, guint n_cells, guint n_moves)
{
  static const char *const moons[] = { "🌑", "🌒", "🌓", "🌔", "🌕" };

  g_return_if_fail (n_cells > 0);

  for (guint step = 1; step <= N_MOONS; step++)
    {
      guint n_flooded = 0;

      for (guint cell = 0; cell < tide->len; cell++)
        n_flooded += g_array_index (tide, guint, cell) <= step * n_moves / N_MOONS;
      /* Only a flooded board is a full moon. */
      g_string_append (
          text,
          moons[n_flooded == n_cells ? 4 : MIN ((n_flooded * 8 + n_cells) / (2 * n_cells), 3)]);
    }
  g_string_append_c (text, '\n');
}

char *
ht_flood_text_for_chat (HtFloodModel *model, HtResult *recorded, const char *link)
{
  static const char *const awards[] = { "🌊", "⭐", "⭐⭐", "⭐⭐⭐", "👑" };
  const HtFloodAttempt *attempt = ht_flood_model_get_attempt (model);
  guint par = attempt->par->moves->len;
  g_autoptr (GArray) tide = ht_flood_model_dup_tide (model);
  g_autoptr (GStrvBuilder) remarks = g_strv_builder_new ();
  g_autofree char *date = ht_day_print (attempt->source.day);
  g_autofree char *name =
      attempt->source.pack != NULL
          ? ht_pack_text_puzzle (&(HtPackPuzzle){ attempt->source.pack, attempt->source.number })
          : ht_flood_text_size (attempt->game->board);
  g_autofree char *result = ht_flood_text_result (model);
  g_autofree char *par_text = ht_flood_text_par (par, ht_solution_is_proven (attempt->par));
  g_autofree char *line = NULL;
  GString *text = g_string_new (NULL);

  if (attempt->source.origin == HT_ORIGIN_DAILY)
    g_string_printf (text, _ ("Huetide daily puzzle %s"), date);
  else
    g_string_printf (text, "%s · %s", _ ("Huetide"), name);

  g_strv_builder_add_many (remarks, result, par_text, NULL);
  if (recorded != NULL)
    ht_remarks_add_aids (remarks, recorded);
  line = ht_remarks_join (remarks);
  g_string_append_printf (
      text, "\n%s %s\n",
      awards[tide != NULL ? ht_rate_win (attempt->game->played, par) : HT_RATING_NONE], line);
  if (tide != NULL)
    append_moons (text, tide, ht_board_count_cells (attempt->game->board), attempt->game->played);
  return g_string_free (g_string_append (text, link), FALSE);
}

static char *
name_table (const char *table)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *last = NULL;
  HtBoardShape shape;

  if (ht_flood_table_get_pack (table) != NULL)
    return g_strdup (ht_pack_text_title (ht_flood_table_get_pack (table)));
  if (!ht_flood_table_parse (table, &shape))
    return g_strdup (_ ("Imported boards"));
  if (shape.topology != HT_TOPOLOGY_SQUARE)
    g_strv_builder_add (words, ht_flood_text_topology (shape.topology));
  if (shape.outline != HT_OUTLINE_RECTANGLE)
    g_strv_builder_add (words, ht_flood_text_outline (shape.outline));
  g_strv_builder_add (words, ht_flood_text_start (shape.start));
  last = ht_remarks_join (words);
  return dup_board_line (shape.width, shape.height, shape.n_colors, last);
}

static char *
score_headline (HtResult *score)
{
  guint moves = ht_flood_result_get_figures (score)->moves;
  g_autofree char *count =
      ht_result_get_outcome (score)->won ? dup_move_count (moves) : g_strdup (_ ("Out of moves"));
  g_autofree char *par = ht_flood_text_par (ht_flood_result_get_figures (score)->par,
                                            ht_flood_result_get_figures (score)->proven);

  return g_strjoin (" · ", count, par, NULL);
}

static void
score_remark (HtResult *score, GStrvBuilder *remarks)
{
  guint moves = ht_flood_result_get_figures (score)->moves;
  guint par = ht_flood_result_get_figures (score)->par;
  const HtFloodSource *source = &ht_flood_result_get_figures (score)->source;
  g_autofree char *number = source->pack != NULL ? ht_pack_text_number (source->number) : NULL;

  if (number != NULL)
    g_strv_builder_add (remarks, number);
  if (moves > par && ht_result_get_outcome (score)->won)
    /* Translators: moves over par, as in golf. */
    ht_remarks_add (remarks, C_ ("over par", "+%u"), moves - par);
  ht_remarks_add_aids (remarks, score);
}

static char *
name_game (HtResult *result)
{
  const HtFloodSource *source = &ht_flood_result_get_figures (result)->source;
  g_autofree char *date = ht_daily_text_date (source->day, "%x");

  return source->origin == HT_ORIGIN_DAILY ? g_strjoin (" · ", _ ("Daily Puzzle"), date, NULL)
                                           : name_table (ht_result_get_outcome (result)->table);
}

static void
add_tiles (HtTiles *tiles, HtStatistics *statistics)
{
  const HtTotals *totals = ht_statistics_get_totals (statistics);
  g_autoptr (HtDailyLog) log = ht_daily_log_new (ht_statistics_get_records (statistics));

  ht_tiles_add_count (tiles, _ ("Games played"), totals->played);
  ht_tiles_add_count (tiles, _ ("Games won"), totals->won);
  ht_tiles_add_count (tiles, _ ("Crowns"), totals->crowns);
  ht_tiles_add_streak (tiles, _ ("Daily streak"),
                       ht_daily_log_get_streak (log, ht_daily_log_get_today (log)),
                       ht_daily_log_get_longest_streak (log));
  ht_tiles_add_streak (tiles, _ ("Wins in a row"), totals->streak, totals->best_streak);
}

const HtScoreWording ht_flood_score_wording = {
  name_table,
  score_headline,
  score_remark,
  N_ ("Moves over par"),
  N_ ("Counts first attempts that were won without hints."),
  .add_tiles = add_tiles,
  .name_game = name_game,
  .advise = ht_habit_text_advice,
};
